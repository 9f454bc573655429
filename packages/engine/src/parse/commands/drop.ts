import type { TokenCursor } from '../cursor.js';
import type { TableName } from '../query-syntax.js';

export interface Drop {
  readonly kind: 'table' | 'view';
  readonly name: TableName;
  readonly ifExists: boolean;
}

/** Starts just past DROP. */
export function readDrop(cursor: TokenCursor): Drop {
  const kind = cursor.expectOneOf('table', 'view');
  const ifExists = cursor.accept('if exists');
  const name = cursor.tableName();
  cursor.accept('purge');
  return { kind, name, ifExists };
}
