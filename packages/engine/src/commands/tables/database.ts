import type { Catalog } from '../../catalog/catalog.js';
import { type DatabaseEntry, DEFAULT_DATABASE, fullName } from '../../catalog/entries.js';
import { lifetimeOf } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import type { AlterDatabase, CreateDatabase, DropDatabase } from '../../parse/commands/database.js';
import type { Name } from '../../parse/expression-syntax.js';
import type { CommandContext } from '../command.js';
import { dropEntry } from './drop.js';

export function useDatabase(name: Name, context: CommandContext): undefined {
  context.database = context.catalog.database(name.text, name.at).name;
}

function placesOf({ location, managedLocation }: AlterDatabase, { locations }: Catalog): Partial<DatabaseEntry> {
  return {
    ...(location && { location: locations.toStored(location.text) }),
    ...(managedLocation && { managedLocation: locations.toStored(managedLocation.text) }),
  };
}

/** A new location applies to tables that are made from now on. */
export async function alterDatabase(syntax: AlterDatabase, { catalog }: CommandContext): Promise<void> {
  await catalog.write(async (transaction) => {
    const { databases } = await transaction.open();
    const old = catalog.database(syntax.name.text, syntax.name.at);
    databases.set(old.name, {
      ...old,
      ...placesOf(syntax, catalog),
      properties: { ...old.properties, ...syntax.properties },
    });
  });
}

export async function createDatabase(syntax: CreateDatabase, { catalog }: CommandContext): Promise<void> {
  const { name, comment, properties } = syntax;
  if (name.text.includes('.')) throw new SkepError('The name of a database cannot hold a dot.', name.at);
  await catalog.write(async (transaction) => {
    const { databases } = await transaction.open();
    if (!databases.has(name.text))
      databases.set(name.text, { name: name.text, comment, ...placesOf(syntax, catalog), properties });
    else if (!syntax.ifNotExists) {
      throw new SkepError(`The database ${name.text} already exists. Drop it first, or add IF NOT EXISTS.`, name.at);
    }
  });
}

export async function dropDatabase({ name, ifExists, cascade }: DropDatabase, context: CommandContext): Promise<void> {
  const { catalog } = context;
  if (name.text === DEFAULT_DATABASE) throw new SkepError('The default database cannot be dropped.', name.at);
  await catalog.write(async (transaction) => {
    const { databases, functions, detached } = await transaction.open();
    if (ifExists && !databases.has(name.text)) return;
    catalog.database(name.text, name.at);
    const entries = catalog.entriesIn(name.text);
    const ownFunctions = [...functions.values()].filter(({ database }) => database === name.text);
    const [first] = [...entries, ...ownFunctions];
    if (first && !cascade) {
      throw new SkepError(
        `The database ${name.text} holds ${first.name}. Add CASCADE to drop all that it holds.`,
        name.at,
      );
    }
    for (const entry of entries) {
      await transaction.open(lifetimeOf(entry));
      dropEntry(entry, name.at, transaction, context);
    }
    for (const own of ownFunctions) functions.delete(fullName(own));
    for (const [key, { database }] of detached) if (database === name.text) detached.delete(key);
    databases.delete(name.text);
  });
}
