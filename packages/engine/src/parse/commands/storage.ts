import type { StorageClause } from '../../formats/storage-clause.js';
import type { TokenCursor } from '../cursor.js';
import { unsupported } from '../syntax-error.js';
import { readProperties } from './common.js';

export type RowFormat = Pick<StorageClause, 'serde' | 'serdeProperties'>;
export type FileFormat = Pick<StorageClause, 'storedAs' | 'inputFormat' | 'outputFormat'>;

const DELIMITED_PROPERTIES = {
  'fields terminated by': 'field.delim',
  'escaped by': 'escape.delim',
  'collection items terminated by': 'collection.delim',
  'map keys terminated by': 'mapkey.delim',
  'lines terminated by': 'line.delim',
  'null defined as': 'serialization.null.format',
} as const;

const DELIMITED_PHRASES = Object.keys(DELIMITED_PROPERTIES) as (keyof typeof DELIMITED_PROPERTIES)[];

/** What follows SERDE. */
export function readSerde(cursor: TokenCursor): RowFormat {
  const serde = cursor.string('the name of a SerDe class, in quotes');
  return { serde, serdeProperties: cursor.accept('with serdeproperties') ? readProperties(cursor) : {} };
}

/** What follows ROW FORMAT. */
export function readRowFormat(cursor: TokenCursor): RowFormat {
  if (cursor.expectOneOf('delimited', 'serde') === 'serde') return readSerde(cursor);
  const serdeProperties: Record<string, string> = {};
  for (;;) {
    const phrase = cursor.acceptOneOf(...DELIMITED_PHRASES);
    if (!phrase) return { serdeProperties };
    serdeProperties[DELIMITED_PROPERTIES[phrase]] = cursor.string();
  }
}

/** What follows STORED AS. */
export function readFileFormat(cursor: TokenCursor): FileFormat {
  if (!cursor.accept('inputformat')) return { storedAs: cursor.name('a file format').text.toUpperCase() };
  const inputFormat = cursor.string();
  cursor.expect('outputformat');
  return { inputFormat, outputFormat: cursor.string() };
}

/** The optional ROW FORMAT and STORED AS clauses. Undefined if there is neither. */
export function readStorage(cursor: TokenCursor): (RowFormat & FileFormat) | undefined {
  const rowFormat = cursor.accept('row format') ? readRowFormat(cursor) : undefined;
  if (cursor.is('stored by')) throw unsupported('STORED BY', cursor.at, 'skep has no storage handlers.');
  const fileFormat = cursor.accept('stored as') ? readFileFormat(cursor) : undefined;
  return (rowFormat ?? fileFormat) && { serdeProperties: {}, ...rowFormat, ...fileFormat };
}
