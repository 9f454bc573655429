import { qualify } from '../../../catalog/catalog.js';
import { type Entry, fullName, type TableEntry, type ViewEntry } from '../../../catalog/entries.js';
import { tableLocation } from '../../../catalog/layout.js';
import { SkepError } from '../../../errors.js';
import type { Alter } from '../../../parse/commands/alter-table.js';
import type { TableName } from '../../../parse/query-syntax.js';
import type { CommandContext } from '../../command.js';
import { findColumn, toColumn } from '../columns.js';
import { withCheckedConstraints } from '../constraints.js';
import { asTable, openEntry } from '../lookup.js';
import { selectedPartitions } from '../partition-spec.js';
import { viewColumns } from '../view.js';
import { type Alteration, cannotMove } from './alteration.js';
import { alterColumns, retypePartitionColumn } from './columns.js';
import { addPartitions, dropPartitions, exchangePartitions, renamePartition, truncate } from './partitions.js';
import { repair } from './repair.js';
import { alterProperties, alterStorage, changed, setLocation } from './storage.js';

/** The files stay where they are, as the catalog lists them by path. */
function renamed(entry: Entry, to: TableName, { transaction, context }: Omit<Alteration, 'table'>): Entry {
  const name = qualify(to, context.database);
  context.catalog.database(name.database, to.database?.at);
  const other = transaction.draftFor(entry).tables.get(fullName(name));
  if (other) throw new SkepError(`The ${other.kind} ${fullName(other)} already exists.`, to.at);
  const { managedLocation } = context.catalog.database(entry.database);
  const usual = managedLocation && tableLocation(managedLocation, entry.name);
  if (usual && entry.kind === 'table' && entry.location === usual) throw cannotMove(usual, to.at);
  transaction.remove(entry);
  return { ...entry, ...name };
}

function alteredView(view: ViewEntry, { name, change }: Alter, context: CommandContext): ViewEntry {
  if (change.kind === 'properties') return { ...view, properties: changed(view.properties, change, name.at) };
  if (change.kind !== 'query') return view;
  const columns = viewColumns({ name, query: change.query }, context);
  return { ...view, columns, sql: change.sql, homeDatabase: context.database };
}

function alteredTable({ change }: Alter, alteration: Alteration): TableEntry {
  const { table, partition, at, context } = alteration;
  switch (change.kind) {
    case 'add columns':
    case 'replace columns':
    case 'change column':
    case 'drop column':
      return alterColumns(change, alteration);
    case 'partition column':
      return retypePartitionColumn(change.columns[0].name, toColumn(change.columns[0]), alteration);
    case 'properties':
      return alterProperties(change, alteration);
    case 'storage':
      return alterStorage(change, alteration);
    case 'location':
      return setLocation(change.location, alteration);
    case 'add partitions':
      return addPartitions(change, alteration);
    case 'drop partitions':
      return dropPartitions(change.filters, alteration);
    case 'rename partition':
      return renamePartition(change.from, change.to, alteration);
    case 'exchange':
      return exchangePartitions(change.spec, change.source, alteration);
    case 'repair':
      return repair(change.mode, alteration);
    case 'truncate':
      return truncate(change.force, alteration);
    case 'bucketing':
    case 'skew':
      for (const name of change.layout?.columns ?? []) findColumn(table.columns, name);
      return { ...table, [change.kind]: change.layout?.sql };
    case 'add constraint': {
      const constraints = [...table.constraints, change.constraint];
      return withCheckedConstraints({ ...table, constraints }, at, context.environment);
    }
    case 'drop constraint': {
      const constraints = table.constraints.filter(({ name }) => name !== change.name.text);
      if (constraints.length < table.constraints.length) return { ...table, constraints };
      const message = `${fullName(table)} has no constraint "${change.name.written}". DESCRIBE FORMATTED lists them.`;
      throw new SkepError(message, change.name.at);
    }
    default:
      if (change.kind === 'upkeep' && change.column) findColumn(table.columns, change.column);
      selectedPartitions(table, partition, context);
      return table;
  }
}

/** ALTER TABLE and ALTER VIEW, and also TRUNCATE and MSCK. */
export async function alter(syntax: Alter, context: CommandContext): Promise<void> {
  const { kind, name, partition, change } = syntax;
  await context.catalog.write(async (transaction) => {
    const entry = await openEntry(name, transaction, context);
    const scene = { partition, at: name.at, transaction, context };
    if (kind === 'view' && entry.kind === 'table') {
      throw new SkepError(`${fullName(entry)} is a table. Use ALTER TABLE.`, name.at);
    }
    if (change.kind === 'rename') transaction.put(renamed(entry, change.to, scene));
    else if (kind === 'view' && entry.kind === 'view') transaction.put(alteredView(entry, syntax, context));
    else transaction.put(alteredTable(syntax, { ...scene, table: asTable(entry, name) }));
  });
}
