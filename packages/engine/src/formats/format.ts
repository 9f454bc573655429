// How a file is laid out. Plain data: the catalog stores it, and plans carry it to other threads.

export interface TextOptions {
  readonly encoding: string;
  readonly headerLines: number;
  readonly footerLines: number;
  /** Bytes that are not of the encoding become U+FFFD, and are no error. */
  readonly replaceInvalid?: boolean;
  /** The file has no DDL, so that a message must suggest options and not table properties. */
  readonly inferred?: boolean;
}

/** How the text of a single value is read. */
export interface ValueOptions {
  /** `timestamp.formats`: patterns to try before the usual form. */
  readonly timestampFormats?: readonly string[];
  /** A binary value is its text, and not Base64. */
  readonly rawBinary?: boolean;
  /** `t`, `f`, `1` and `0` are booleans too. */
  readonly shortBooleans?: boolean;
}

/** Hive's LazySimpleSerDe and MultiDelimitSerDe. */
export interface DelimitedFormat extends TextOptions, ValueOptions {
  readonly kind: 'delimited';
  readonly fieldDelimiter: string;
  readonly collectionDelimiter: string;
  readonly mapKeyDelimiter: string;
  readonly escape?: string;
  readonly nullText: string;
  /** `serialization.last.column.takes.rest`. */
  readonly lastColumnTakesRest?: boolean;
  /** Our one addition to Hive's escapes: `\e` tells `[""]` from `[]`, and `[NULL]` from NULL. */
  readonly lossless?: boolean;
}

export type DecimalMark = '.' | ',';

/** Hive's OpenCSVSerde, or the CSV of RFC 4180 for a file with no DDL. */
export interface CsvFormat extends TextOptions {
  readonly kind: 'csv';
  readonly separator: string;
  /** Empty if quotes are ordinary characters. */
  readonly quote: string;
  readonly escape?: string;
  /** Skipped after `headerLines`. Unlike those, they may hold quoted line breaks. */
  readonly headerRecords: number;
  /** Every record is known to be one line, so the file can be cut anywhere. */
  readonly singleLine?: boolean;
  /** With `,` a number is written `1.234,5`, and with `.` it is `1,234.5`. With neither, digits are not grouped. */
  readonly decimalMark?: DecimalMark;
  /** Unquoted, this is NULL, as an empty field is in a file with no DDL. */
  readonly nullText?: string;
  /** The file quotes every field, so `""` is its only way to leave one out. */
  readonly quotedEmptyIsNull?: boolean;
  /** A space after a separator belongs to the separator. */
  readonly spaced?: boolean;
}

/** One JSON object a line, as Hive's, HCatalog's and OpenX's JsonSerDe read it. */
export interface JsonFormat extends TextOptions, ValueOptions {
  readonly kind: 'json';
  /** A line that is not JSON is a row of NULLs, and no error. */
  readonly ignoreMalformed?: boolean;
  /** A key that is no column is an error. */
  readonly refuseExtraKeys?: boolean;
  readonly caseSensitive?: boolean;
  /** A dot in a key matches an underscore in a name. */
  readonly dotsInKeys?: boolean;
  /** A timestamp may also be a number of seconds or milliseconds, or have a zone. */
  readonly looseTimestamps?: boolean;
  /** Pairs of a field's name, or its `fieldPath`, and the key that holds it. */
  readonly keys?: readonly (readonly [name: string, key: string])[];
}

export interface RegexFormat extends TextOptions {
  readonly kind: 'regex';
  /** In Java's syntax. */
  readonly pattern: string;
  readonly ignoreCase: boolean;
}

export interface ParquetFormat {
  readonly kind: 'parquet';
  /** `parquet.column.index.access`: columns are matched by position, and not by name. */
  readonly byPosition?: boolean;
  readonly codec?: 'SNAPPY' | 'GZIP' | 'UNCOMPRESSED';
}

/** A format that a table may declare, but whose files we cannot read. */
export interface ForeignFormat {
  readonly kind: 'foreign';
  /** Such as `ORC`. */
  readonly name: string;
}

export type TextFormat = DelimitedFormat | CsvFormat | JsonFormat | RegexFormat;

export type Format = TextFormat | ParquetFormat | ForeignFormat;

export const PLAIN_TEXT: TextOptions = { encoding: 'UTF-8', headerLines: 0, footerLines: 0 };

/** What Hive reads and writes when a table declares nothing. */
export const HIVE_TEXT: DelimitedFormat = {
  ...PLAIN_TEXT,
  kind: 'delimited',
  fieldDelimiter: '\x01',
  collectionDelimiter: '\x02',
  mapKeyDelimiter: '\x03',
  nullText: '\\N',
};

/** Holds any value of any type. */
export const LOSSLESS_TEXT: DelimitedFormat = { ...HIVE_TEXT, escape: '\\', lossless: true };

export function isTextFormat(format: Format): format is TextFormat {
  return format.kind !== 'parquet' && format.kind !== 'foreign';
}
