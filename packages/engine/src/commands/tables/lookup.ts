import { qualify } from '../../catalog/catalog.js';
import { type Entry, fullName, type TableEntry } from '../../catalog/entries.js';
import { lifetimeOf, type Transaction } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import type { TableName } from '../../parse/query-syntax.js';
import type { CommandContext } from '../command.js';

export function findEntry(name: TableName, { catalog, database }: CommandContext): Entry {
  if (!catalog.findRegistered(name)) return catalog.entry(name, database);
  throw new SkepError(`${name.name.written} was given from outside, and can only be read.`, name.at);
}

export function asTable(entry: Entry, { at }: TableName): TableEntry {
  if (entry.kind === 'table') return entry;
  throw new SkepError(`${fullName(entry)} is a view, not a table.`, at);
}

/** Locks the store that holds the table or view, and gives it as this statement has left it so far. */
export async function openEntry(name: TableName, transaction: Transaction, context: CommandContext): Promise<Entry> {
  const { tables } = await transaction.open(lifetimeOf(findEntry(name, context)));
  return tables.get(fullName(qualify(name, context.database))) ?? findEntry(name, context);
}

export async function openTable(
  name: TableName,
  transaction: Transaction,
  context: CommandContext,
): Promise<TableEntry> {
  return asTable(await openEntry(name, transaction, context), name);
}

export function alreadyExists(entry: Entry, { at }: TableName): SkepError {
  return new SkepError(`The ${entry.kind} ${fullName(entry)} already exists. Drop it first, or add IF NOT EXISTS.`, at);
}
