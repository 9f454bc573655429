import type { TokenCursor } from '../cursor.js';
import type { TableName } from '../query-syntax.js';
import { unsupported } from '../syntax-error.js';
import { type Location, type PartitionSpec, readLocation, readOptionalPartition } from './common.js';

export interface Load {
  readonly source: Location;
  /** Without LOCAL, Hive would move the files. */
  readonly local: boolean;
  readonly table: TableName;
  readonly overwrite: boolean;
  readonly partition?: PartitionSpec;
}

/** Starts just past LOAD. */
export function readLoad(cursor: TokenCursor): Load {
  cursor.expect('data');
  const local = cursor.accept('local');
  cursor.expect('inpath');
  const source = readLocation(cursor);
  const overwrite = cursor.accept('overwrite');
  cursor.expect('into table');
  const table = cursor.tableName();
  const partition = readOptionalPartition(cursor);
  if (cursor.is('inputformat')) {
    throw unsupported('LOAD DATA with INPUTFORMAT', cursor.at, 'Load the file into a table of that format.');
  }
  return { source, local, table, overwrite, partition };
}
