import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import { type Location, readComment, readLocation, readOwner, readProperties } from './common.js';

export interface CreateDatabase {
  readonly name: Name;
  readonly ifNotExists: boolean;
  readonly comment?: string;
  readonly location?: Location;
  readonly managedLocation?: Location;
  readonly properties: Record<string, string>;
}

export type AlterDatabase = Pick<CreateDatabase, 'name' | 'location' | 'managedLocation' | 'properties'>;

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
  const managedLocation = cursor.accept('managedlocation') ? readLocation(cursor) : undefined;
  const properties = cursor.accept('with dbproperties') ? readProperties(cursor) : {};
  return { name, ifNotExists, comment, location, managedLocation, properties };
}

export function readDropDatabase(cursor: TokenCursor): DropDatabase {
  const ifExists = cursor.accept('if exists');
  const name = readDatabaseName(cursor);
  return { name, ifExists, cascade: cursor.acceptOneOf('cascade', 'restrict') === 'cascade' };
}

export function readAlterDatabase(cursor: TokenCursor): AlterDatabase {
  const name = readDatabaseName(cursor);
  cursor.expect('set');
  const what = cursor.expectOneOf('dbproperties', 'location', 'managedlocation', 'owner');
  if (what === 'owner') readOwner(cursor);
  return {
    name,
    location: what === 'location' ? readLocation(cursor) : undefined,
    managedLocation: what === 'managedlocation' ? readLocation(cursor) : undefined,
    properties: what === 'dbproperties' ? readProperties(cursor) : {},
  };
}
