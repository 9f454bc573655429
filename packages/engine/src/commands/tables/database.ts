import { DEFAULT_DATABASE, fullName } from '../../catalog/entries.js';
import { lifetimeOf } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import type { CreateDatabase, DropDatabase } from '../../parse/commands/database.js';
import type { Name } from '../../parse/expression-syntax.js';
import type { CommandContext } from '../command.js';
import { dropEntry } from './drop.js';

export function useDatabase(name: Name, context: CommandContext): undefined {
  context.database = context.catalog.database(name.text, name.at).name;
}

export async function createDatabase(syntax: CreateDatabase, { catalog }: CommandContext): Promise<void> {
  const { name, comment, properties } = syntax;
  if (name.text.includes('.')) throw new SkepError('The name of a database cannot hold a dot.', name.at);
  const location = syntax.location && catalog.locations.toStored(syntax.location.text);
  await catalog.write(async (transaction) => {
    const { databases } = await transaction.open();
    if (!databases.has(name.text)) databases.set(name.text, { name: name.text, comment, location, properties });
    else if (!syntax.ifNotExists) {
      throw new SkepError(`The database ${name.text} already exists. Drop it first, or add IF NOT EXISTS.`, name.at);
    }
  });
}

export async function dropDatabase({ name, ifExists, cascade }: DropDatabase, context: CommandContext): Promise<void> {
  const { catalog } = context;
  if (name.text === DEFAULT_DATABASE) throw new SkepError('The default database cannot be dropped.', name.at);
  await catalog.write(async (transaction) => {
    const { databases, functions } = await transaction.open();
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
      dropEntry(entry, transaction, context);
    }
    for (const own of ownFunctions) functions.delete(fullName(own));
    databases.delete(name.text);
  });
}
