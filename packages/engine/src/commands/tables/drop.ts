import { qualify } from '../../catalog/catalog.js';
import { type Entry, fullName, ownsData, type PartitionEntry } from '../../catalog/entries.js';
import type { Transaction } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import type { Drop } from '../../parse/commands/drop.js';
import type { CommandContext } from '../command.js';
import { openEntry } from './lookup.js';

/** Files in the warehouse go once the catalog no longer lists them. Of those outside, only skep's own are deleted. */
export function dropOutsideFiles(
  partitions: readonly PartitionEntry[],
  transaction: Transaction,
  { catalog }: CommandContext,
): void {
  if (catalog.checkOnly) return;
  for (const { location } of partitions) {
    const folder = location === undefined ? undefined : catalog.locations.findFolder(location);
    if (folder !== undefined) transaction.folder(folder).dropOwnFiles();
  }
}

export function dropEntry(entry: Entry, transaction: Transaction, context: CommandContext): void {
  transaction.remove(entry);
  if (entry.kind === 'view') return;
  if (ownsData(entry)) dropOutsideFiles(entry.partitions, transaction, context);
  else if (entry.partitions.some(({ files }) => files.length > 0)) {
    transaction.draftFor(entry).detached.set(fullName(entry), entry);
  }
}

/** As in Hive, dropping what does not exist is no error, even without IF EXISTS. */
export async function drop({ kind, name, ifExists }: Drop, context: CommandContext): Promise<void> {
  const { catalog, database } = context;
  await catalog.write(async (transaction) => {
    if (!catalog.findRegistered(name) && !catalog.findEntry(qualify(name, database))) return;
    const entry = await openEntry(name, transaction, context);
    if (entry.kind === kind) dropEntry(entry, transaction, context);
    else if (!ifExists) {
      throw new SkepError(`${fullName(entry)} is a ${entry.kind}. Use DROP ${entry.kind.toUpperCase()}.`, name.at);
    }
  });
}
