// How a file is laid out. Plain data: the catalog stores it, and plans carry it to other threads.

export interface TextOptions {
  readonly encoding: string;
  readonly headerLines: number;
  readonly footerLines: number;
}

/** Hive's LazySimpleSerDe and MultiDelimitSerDe. */
export interface DelimitedFormat extends TextOptions {
  readonly kind: 'delimited';
  readonly fieldDelimiter: string;
  readonly collectionDelimiter: string;
  readonly mapKeyDelimiter: string;
  readonly escape?: string;
  readonly nullText: string;
  /** `serialization.last.column.takes.rest`. */
  readonly lastColumnTakesRest?: boolean;
}

export type Format = DelimitedFormat;
