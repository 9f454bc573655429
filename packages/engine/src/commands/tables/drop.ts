import { qualify } from '../../catalog/catalog.js';
import { type Entry, fullName, ownsData, type PartitionEntry, type TableEntry } from '../../catalog/entries.js';
import type { Transaction } from '../../catalog/transaction.js';
import { SkepError, type Span } from '../../errors.js';
import type { Drop } from '../../parse/commands/drop.js';
import type { CommandContext } from '../command.js';
import { detach } from './detached.js';
import { openEntry } from './lookup.js';
import { pointOut } from './point-out.js';

/** Files in the warehouse go once the catalog no longer lists them. Of those outside, only skep's own are deleted. */
export function dropData(
  table: TableEntry,
  partitions: readonly PartitionEntry[],
  at: Span,
  transaction: Transaction,
  context: CommandContext,
): void {
  const { checkOnly, locations } = context.catalog;
  if (!ownsData(table)) {
    detach(table, partitions, transaction);
    return;
  }
  const outside = partitions.flatMap(({ location }) => location ?? []);
  if (outside.length > 0 || table.location !== undefined) {
    pointOut('Hive deletes all that is in the LOCATION. skep deletes only the files that it wrote.', at, context);
  }
  for (const location of checkOnly ? [] : outside) {
    const folder = locations.findFolder(location);
    if (folder !== undefined) transaction.folder(folder).dropOwnFiles();
  }
}

export function dropEntry(entry: Entry, at: Span, transaction: Transaction, context: CommandContext): void {
  transaction.remove(entry);
  if (entry.kind === 'view') return;
  dropData(entry, entry.partitions, at, transaction, context);
  if (ownsData(entry)) transaction.draftFor(entry).detached.delete(fullName(entry));
}

/** As in Hive, dropping what does not exist is no error, even without IF EXISTS. */
export async function drop({ kind, name, ifExists }: Drop, context: CommandContext): Promise<void> {
  const { catalog, database } = context;
  await catalog.write(async (transaction) => {
    if (!catalog.findRegistered(name) && !catalog.findEntry(qualify(name, database))) return;
    const entry = await openEntry(name, transaction, context);
    if (entry.kind === kind) dropEntry(entry, name.at, transaction, context);
    else if (!ifExists) {
      throw new SkepError(`${fullName(entry)} is a ${entry.kind}. Use DROP ${entry.kind.toUpperCase()}.`, name.at);
    }
  });
}
