import type { TokenCursor } from '../cursor.js';
import type { TableName } from '../query-syntax.js';
import { unsupported } from '../syntax-error.js';
import { type Location, type PartitionSpec, readLocation, readPartitionSpec } from './common.js';

export interface Load {
  readonly source: Location;
  readonly table: TableName;
  readonly overwrite: boolean;
  readonly partition?: PartitionSpec;
}

/** Starts just past LOAD. LOCAL changes nothing, as every file is local here and none is moved. */
export function readLoad(cursor: TokenCursor): Load {
  cursor.expect('data');
  cursor.accept('local');
  cursor.expect('inpath');
  const source = readLocation(cursor);
  const overwrite = cursor.accept('overwrite');
  cursor.expect('into table');
  const table = cursor.tableName();
  const partition = cursor.accept('partition') ? readPartitionSpec(cursor) : undefined;
  if (cursor.is('inputformat')) {
    throw unsupported('LOAD DATA with INPUTFORMAT', cursor.at, 'Load the file into a table of that format.');
  }
  return { source, table, overwrite, partition };
}
