import type { Field } from '@skep/core';
import { bindStatementQuery } from '../../bind/query.js';
import { fullName, type TableEntry } from '../../catalog/entries.js';
import type { Transaction } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import { tableFormat } from '../../formats/from-storage.js';
import type { DirectoryTarget, Insert, TableTarget } from '../../parse/commands/insert.js';
import type { Expression } from '../../parse/expression-syntax.js';
import type { Query } from '../../parse/query-syntax.js';
import { prepareQuery } from '../../query.js';
import type { RowSet } from '../../rows.js';
import type { CommandContext } from '../command.js';
import { type Explained, explainQueries } from '../explain.js';
import { findColumn } from './columns.js';
import { defaultSyntax } from './constraints.js';
import { openTable } from './lookup.js';
import { checkDynamic, staticValues } from './partition-spec.js';
import { OVERWRITE_DIFFERS, pointOut } from './point-out.js';
import { withSharedFrom } from './shared-from.js';
import { openColumns, tableRows } from './table-rows.js';
import { TableWrite } from './table-write.js';
import { FIRST_FILE, writeFile, writeRows } from './write-rows.js';

interface PreparedInsert extends Explained {
  run(): Promise<void>;
}

/** Puts each column's default in the place of the word DEFAULT among VALUES. */
function withDefaults(query: Query, table: TableEntry, into: readonly Field[]): Query {
  const { body } = query;
  if (body.kind !== 'values') return query;
  const resolved = (value: Expression, i: number): Expression => {
    const isDefault = value.kind === 'identifier' && value.name.text === 'default' && !value.name.quoted;
    if (!isDefault) return value;
    return (into[i] && defaultSyntax(table, into[i])) ?? { kind: 'literal', form: 'null', text: '', at: value.at };
  };
  return { ...query, body: { ...body, rows: body.rows.map((row) => row.map(resolved)) } };
}

async function prepareTableInsert(
  target: TableTarget,
  syntax: Query,
  transaction: Transaction,
  context: CommandContext,
): Promise<PreparedInsert> {
  const table = await openTable(target.table, transaction, context);
  const fixed = staticValues(table, target.partition, context);
  checkDynamic(table, fixed, target.partition?.at ?? target.table.at, context);
  const open = openColumns(table, fixed);
  const into = target.columns?.map((name) => findColumn(open, name)) ?? open;
  const { environment } = context;
  const rows = tableRows(
    table,
    bindStatementQuery(withDefaults(syntax, table, into), environment, into),
    fixed,
    environment,
  );
  if (target.overwrite && table.location !== undefined) pointOut(OVERWRITE_DIFFERS, target.table.at, context);
  if (['header', 'footer'].some((end) => Number(table.storage.tableProperties[`skip.${end}.line.count`]) > 0)) {
    pointOut(
      'Hive takes some inserted rows for header or footer lines. skep keeps them all.',
      target.table.at,
      context,
    );
  }
  if (target.ifNotExists && !rows.partition) {
    throw new SkepError('IF NOT EXISTS needs a value for every partition column.', target.partition?.at);
  }
  return {
    heading: `Insert ${target.overwrite ? 'overwrite' : 'into'} ${fullName(table)}`,
    query: rows.query,
    async run() {
      // An earlier insert of this statement may have written to the same table.
      const current = await openTable(target.table, transaction, context);
      const write = new TableWrite(current, target.overwrite ? 'overwrite' : 'append', transaction, context);
      if (target.ifNotExists && target.partition && rows.partition && write.has(rows.partition)) return;
      await writeRows(rows, write, context);
    },
  };
}

function prepareDirectoryInsert(
  { location, storage }: DirectoryTarget,
  syntax: Query,
  transaction: Transaction,
  context: CommandContext,
): PreparedInsert {
  const { catalog, environment } = context;
  pointOut(OVERWRITE_DIFFERS, location.at, context);
  const format = tableFormat({ serdeProperties: {}, ...storage, tableProperties: {} });
  if (format.kind === 'foreign')
    throw new SkepError(`skep cannot write ${format.name} files. Use STORED AS TEXTFILE or PARQUET.`, location.at);
  const query = prepareQuery(syntax, environment);
  return {
    heading: `Insert overwrite directory ${location.text}`,
    query,
    async run() {
      if (catalog.checkOnly) return;
      const folder = transaction.folder(catalog.locations.toLocal(location.text, location.at));
      folder.overwrite();
      await writeFile(query, folder.reserve(FIRST_FILE), format);
    },
  };
}

/** All the inserts of a statement read the tables as they were before it, and commit together. */
export async function runInserts(inserts: readonly Insert[], context: CommandContext): Promise<RowSet | undefined> {
  const prepared: PreparedInsert[] = [];
  await context.catalog.write(async (transaction) => {
    // Locks come first, as a query must see the files that the last writer left.
    for (const { target } of inserts) if (target.kind === 'table') await openTable(target.table, transaction, context);
    const { catalog, environment } = context;
    const shared = {
      ...context,
      environment: catalog.checkOnly ? environment : await withSharedFrom(inserts, transaction, environment),
    };
    for (const { target, query } of inserts) {
      prepared.push(
        target.kind === 'table'
          ? await prepareTableInsert(target, query, transaction, shared)
          : prepareDirectoryInsert(target, query, transaction, shared),
      );
    }
    for (const insert of prepared) await insert.run();
  });
  return context.explain && explainQueries(prepared, context);
}
