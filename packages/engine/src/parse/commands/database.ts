import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { type Location, readComment, readLocation, readProperties } from './common.js';

export interface CreateDatabase {
  readonly name: Name;
  readonly ifNotExists: boolean;
  readonly comment?: string;
  readonly location?: Location;
  readonly properties: Record<string, string>;
}

export interface DropDatabase {
  readonly name: Name;
  readonly ifExists: boolean;
  readonly cascade: boolean;
}

export function readDatabaseName(cursor: TokenCursor): Name {
  return cursor.name('a database name');
}

export function readCreateDatabase(cursor: TokenCursor): CreateDatabase {
  const ifNotExists = cursor.accept('if not exists');
  const name = readDatabaseName(cursor);
  const comment = readComment(cursor);
  const location = cursor.accept('location') ? readLocation(cursor) : undefined;
  if (cursor.accept('managedlocation')) readLocation(cursor);
  const properties = cursor.accept('with dbproperties') ? readProperties(cursor) : {};
  return { name, ifNotExists, comment, location, properties };
}

export function readDropDatabase(cursor: TokenCursor): DropDatabase {
  const ifExists = cursor.accept('if exists');
  const name = readDatabaseName(cursor);
  return { name, ifExists, cascade: cursor.acceptOneOf('cascade', 'restrict') === 'cascade' };
}
