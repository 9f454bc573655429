import { qualify } from '../../catalog/catalog.js';
import { type Column, fullName, type TableEntry } from '../../catalog/entries.js';
import type { Transaction } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import { tableFormat } from '../../formats/from-storage.js';
import { storageNotices } from '../../formats/storage-notices.js';
import type { ColumnSyntax } from '../../parse/commands/columns.js';
import { refuseRepeats } from '../../parse/commands/common.js';
import type { CreateTable, TableSource } from '../../parse/commands/create-table.js';
import type { Name } from '../../parse/expression-syntax.js';
import type { Query } from '../../parse/query-syntax.js';
import { prepareQuery } from '../../query.js';
import type { RowSet } from '../../rows.js';
import { didYouMean } from '../../suggest.js';
import type { CommandContext } from '../command.js';
import { explainQueries } from '../explain.js';
import { alreadyExists } from './lookup.js';
import { refuseRepeatedColumns } from './query-columns.js';
import { rowMaker } from './row-maker.js';
import { TableWrite } from './table-write.js';
import { writeRows } from './write-rows.js';

type Shape = Pick<TableEntry, 'columns' | 'partitionColumns' | 'constraints' | 'bucketing' | 'skew'> &
  Partial<Pick<TableEntry, 'storage'>>;

export function toColumn({ name, type, comment }: ColumnSyntax): Column {
  return { name: name.text, type, comment };
}

export function findColumn<Found extends Column>(columns: readonly Found[], name: Name): Found {
  const column = columns.find((candidate) => candidate.name === name.text);
  if (column) return column;
  const known = columns.map((candidate) => candidate.name);
  const hint = didYouMean(name.text, known) || ` The columns are ${known.join(', ')}.`;
  throw new SkepError(`Unknown column "${name.written}".${hint}`, name.at);
}

function shapeOfQuery(query: Query, partitionNames: readonly Name[], { environment }: CommandContext): Shape {
  const all = refuseRepeatedColumns(prepareQuery(query, environment).columns, query.at);
  const untyped = all.find(({ type }) => type.kind === 'void');
  if (untyped) {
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

function checkColumns({ columns, partitionColumns }: Shape, syntax: CreateTable): void {
  const { at } = syntax.name;
  if (columns.length === 0) throw new SkepError('A table needs a column that it is not partitioned by.', at);
  const nested = partitionColumns.find(({ type }) => ['array', 'map', 'struct'].includes(type.kind));
  if (nested) throw new SkepError(`The partition column "${nested.name}" must be of a primitive type.`, at);
  for (const layout of [syntax.bucketing, syntax.skew])
    for (const name of layout?.columns ?? []) findColumn(columns, name);
}

function newTable(syntax: CreateTable, context: CommandContext): TableEntry {
  const shape = shapeOf(syntax.source, context);
  checkColumns(shape, syntax);
  const layout = syntax.storage ?? shape.storage ?? { serdeProperties: {} };
  const storage = { ...layout, tableProperties: syntax.properties };
  // A format that cannot be read fails the DDL, and not the first query.
  for (const notice of storageNotices(storage)) context.notice(notice);
  const location = syntax.location && context.catalog.locations.toStored(syntax.location.text);
  return {
    kind: 'table',
    ...qualify(syntax.name, context.database),
    temporary: syntax.temporary,
    external: syntax.external,
    ...shape,
    bucketing: syntax.bucketing?.sql ?? shape.bucketing,
    skew: syntax.skew?.sql ?? shape.skew,
    storage,
    location,
    partitions: shape.partitionColumns.length > 0 ? [] : [{ values: [], location, files: [] }],
  };
}

/** An external table finds the files that one of its name left in the warehouse, as it would find its folder in Hive. */
function withDetachedFiles(table: TableEntry, transaction: Transaction): TableEntry {
  const { detached } = transaction.draftFor(table);
  const former = detached.get(fullName(table));
  if (!former || table.location !== undefined) return table;
  if (former.partitionColumns.length !== table.partitionColumns.length) return table;
  detached.delete(fullName(table));
  const format = tableFormat(table.storage);
  const partitions = former.partitions.map(({ values, location, files }) => ({
    values,
    location,
    files: files.map((file) => (file.loaded ? { ...file, format } : file)),
  }));
  return { ...table, partitions };
}

async function fill(table: TableEntry, query: Query, transaction: Transaction, context: CommandContext): Promise<void> {
  const prepared = prepareQuery(query, context.environment);
  const write = new TableWrite(table, 'overwrite', transaction, context);
  await writeRows(prepared, rowMaker(table, prepared.columns, new Map(), context), write, context);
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
    const table = newTable(syntax, context);
    if (source.kind === 'query') await fill(table, source.query, transaction, context);
    else transaction.put(withDetachedFiles(table, transaction));
  });
  if (!context.explain || source.kind !== 'query') return undefined;
  const query = prepareQuery(source.query, context.environment);
  return explainQueries([{ heading: `Create table ${fullName(name)}`, query }], context);
}
