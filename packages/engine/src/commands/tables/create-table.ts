import { bindStatementQuery } from '../../bind/query.js';
import { qualify } from '../../catalog/catalog.js';
import { fullName, type TableEntry } from '../../catalog/entries.js';
import { tableLocation } from '../../catalog/layout.js';
import type { Transaction } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import type { StorageClause } from '../../formats/storage-clause.js';
import { storageNotices } from '../../formats/storage-notices.js';
import { refuseRepeats } from '../../parse/commands/common.js';
import type { CreateTable, TableSource } from '../../parse/commands/create-table.js';
import type { Name } from '../../parse/expression-syntax.js';
import type { Query } from '../../parse/query-syntax.js';
import { prepareQuery } from '../../query.js';
import type { RowSet } from '../../rows.js';
import type { CommandContext } from '../command.js';
import { explainQueries } from '../explain.js';
import { checkColumns, findColumn, refuseRepeatedColumns, toColumn } from './columns.js';
import { withCheckedConstraints } from './constraints.js';
import { newPartition } from './detached.js';
import { alreadyExists } from './lookup.js';
import { tableRows } from './table-rows.js';
import { TableWrite } from './table-write.js';
import { writeRows } from './write-rows.js';

type Shape = Pick<TableEntry, 'columns' | 'partitionColumns' | 'constraints' | 'bucketing' | 'skew'> &
  Partial<Pick<TableEntry, 'storage'>>;

/** Under a check, a function that was not loaded gives no type either, so only a plain NULL is certain to have none. */
function hasPlainNull({ body }: Query): boolean {
  return body.kind === 'select' && body.items.some(({ value }) => value.kind === 'literal' && value.form === 'null');
}

function shapeOfQuery(query: Query, partitionNames: readonly Name[], { catalog, environment }: CommandContext): Shape {
  const all = refuseRepeatedColumns(prepareQuery(query, environment).columns, query.at);
  const untyped = all.find(({ type }) => type.kind === 'void');
  if (untyped && (!catalog.checkOnly || hasPlainNull(query))) {
    throw new SkepError(`Column "${untyped.name}" has no type. Give it one, as in CAST(NULL AS STRING).`, query.at);
  }
  const partitionColumns = partitionNames.map((name) => findColumn(all, name));
  return { columns: all.filter((column) => !partitionColumns.includes(column)), partitionColumns, constraints: [] };
}

function shapeOf(source: TableSource, context: CommandContext): Shape {
  if (source.kind === 'query') return shapeOfQuery(source.query, source.partitionNames, context);
  if (source.kind === 'columns') {
    const { columns, constraints, partitions = { columns: [], constraints: [] } } = source;
    refuseRepeats([...columns, ...partitions.columns].map(({ name }) => name));
    return {
      columns: columns.map(toColumn),
      partitionColumns: partitions.columns.map(toColumn),
      constraints: [...constraints, ...partitions.constraints],
    };
  }
  const model = context.catalog.findRegistered(source.table) ?? context.catalog.entry(source.table, context.database);
  if (!('storage' in model)) return { columns: model.columns, partitionColumns: [], constraints: [] };
  const { columns, partitionColumns, bucketing, skew, storage } = model;
  return { columns, partitionColumns, constraints: [], bucketing, skew, storage };
}

function defaultFileFormat(
  { external }: CreateTable,
  { environment: { context } }: CommandContext,
): string | undefined {
  const managed = external ? undefined : context.setting('hive.default.fileformat.managed');
  return (
    managed === undefined || managed === 'none' ? context.setting('hive.default.fileformat') : managed
  )?.toUpperCase();
}

function storageFor(syntax: CreateTable, model: Shape['storage'], context: CommandContext): StorageClause {
  const layout = syntax.storage ?? model ?? { serdeProperties: {} };
  const storedAs = layout.storedAs ?? (layout.inputFormat || model ? undefined : defaultFileFormat(syntax, context));
  const { EXTERNAL: _, ...tableProperties } = syntax.properties;
  const storage = { ...layout, storedAs, tableProperties };
  // A format that cannot be read fails the DDL, and not the first query.
  for (const notice of storageNotices(storage)) context.notice(notice);
  return storage;
}

function locationFor(syntax: CreateTable, { catalog, database }: CommandContext): string | undefined {
  if (syntax.location) return catalog.locations.toStored(syntax.location.text);
  const name = qualify(syntax.name, database);
  const { location, managedLocation } = catalog.database(name.database);
  const parent = syntax.external ? location : managedLocation;
  return parent === undefined || syntax.temporary ? undefined : tableLocation(parent, name.name);
}

function newTable(syntax: CreateTable, transaction: Transaction, context: CommandContext): TableEntry {
  const shape = shapeOf(syntax.source, context);
  const { at } = syntax.name;
  checkColumns(shape, at);
  for (const name of [syntax.bucketing, syntax.skew].flatMap((layout) => layout?.columns ?? [])) {
    findColumn(shape.columns, name);
  }
  const table: TableEntry = {
    kind: 'table',
    ...qualify(syntax.name, context.database),
    temporary: syntax.temporary,
    external: syntax.external || syntax.properties.EXTERNAL?.toUpperCase() === 'TRUE',
    ...shape,
    bucketing: syntax.bucketing?.sql ?? shape.bucketing,
    skew: syntax.skew?.sql ?? shape.skew,
    storage: storageFor(syntax, shape.storage, context),
    location: locationFor(syntax, context),
    partitions: [],
  };
  const partitions = shape.partitionColumns.length > 0 ? [] : [newPartition(table, [], transaction)];
  return withCheckedConstraints({ ...table, partitions }, at, context.environment);
}

async function fill(table: TableEntry, query: Query, transaction: Transaction, context: CommandContext): Promise<void> {
  const { environment } = context;
  const rows = tableRows(table, bindStatementQuery(query, environment), new Map(), environment);
  await writeRows(rows, new TableWrite(table, 'overwrite', transaction, context), context);
}

export async function createTable(syntax: CreateTable, context: CommandContext): Promise<RowSet | undefined> {
  const { catalog } = context;
  const { source } = syntax;
  const name = qualify(syntax.name, context.database);
  await catalog.write(async (transaction) => {
    const existing = (await transaction.open(syntax.temporary ? 'temporary' : 'permanent')).tables.get(fullName(name));
    catalog.database(name.database, syntax.name.database?.at);
    if (existing && syntax.ifNotExists) return;
    if (existing) throw alreadyExists(existing, syntax.name);
    const table = newTable(syntax, transaction, context);
    if (source.kind === 'query') await fill(table, source.query, transaction, context);
    else transaction.put(table);
  });
  if (!context.explain || source.kind !== 'query') return undefined;
  const query = prepareQuery(source.query, context.environment);
  return explainQueries([{ heading: `Create table ${fullName(name)}`, query }], context);
}
