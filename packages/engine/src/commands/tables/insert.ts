import type { Field } from '@skep/core';
import { fullName, type TableEntry } from '../../catalog/entries.js';
import type { Transaction } from '../../catalog/transaction.js';
import { SkepError } from '../../errors.js';
import { storedColumns, tableFormat } from '../../formats/from-storage.js';
import { openWriter } from '../../formats/writer.js';
import type { DirectoryTarget, Insert, TableTarget } from '../../parse/commands/insert.js';
import type { Query } from '../../parse/query-syntax.js';
import { prepareQuery } from '../../query.js';
import type { RowSet } from '../../rows.js';
import type { CommandContext } from '../command.js';
import { type Explained, explainQueries } from '../explain.js';
import { findColumn } from './create-table.js';
import { openTable } from './lookup.js';
import { staticValues } from './partition-spec.js';
import { rowMaker } from './row-maker.js';
import { TableWrite } from './table-write.js';
import { FIRST_FILE, writeRows } from './write-rows.js';

interface PreparedInsert extends Explained {
  run(): Promise<void>;
}

/** The columns that the query must give: those listed, or all but the partition columns that have a value. */
function filledColumns(table: TableEntry, target: TableTarget, fixed: ReadonlyMap<string, string>): Field[] {
  const dynamic = table.partitionColumns.filter(({ name }) => !fixed.has(name));
  const open = [...storedColumns(table.storage, table.columns), ...dynamic];
  return target.columns?.map((name) => findColumn(open, name)) ?? open;
}

async function prepareTableInsert(
  target: TableTarget,
  syntax: Query,
  transaction: Transaction,
  context: CommandContext,
): Promise<PreparedInsert> {
  const table = await openTable(target.table, transaction, context);
  const fixed = staticValues(table, target.partition, context);
  const into = filledColumns(table, target, fixed);
  const query = prepareQuery(syntax, context.environment, { into });
  const maker = rowMaker(table, into, fixed, context);
  if (target.ifNotExists && !maker.partition) {
    throw new SkepError('IF NOT EXISTS needs a value for every partition column.', target.partition?.at);
  }
  return {
    heading: `Insert ${target.overwrite ? 'overwrite' : 'into'} ${fullName(table)}`,
    query,
    async run() {
      // An earlier insert of this statement may have written to the same table.
      const current = await openTable(target.table, transaction, context);
      const write = new TableWrite(current, target.overwrite ? 'overwrite' : 'append', transaction, context);
      if (target.ifNotExists && maker.partition && write.has(maker.partition)) return;
      await writeRows(query, maker, write, context);
    },
  };
}

function prepareDirectoryInsert(
  { location, storage }: DirectoryTarget,
  syntax: Query,
  transaction: Transaction,
  { catalog, environment }: CommandContext,
): PreparedInsert {
  const format = tableFormat({ serdeProperties: {}, ...storage, tableProperties: {} });
  const query = prepareQuery(syntax, environment);
  return {
    heading: `Insert overwrite directory ${location.text}`,
    query,
    async run() {
      if (catalog.checkOnly) return;
      const folder = transaction.folder(catalog.locations.toLocal(location.text, location.at));
      folder.overwrite();
      const file = openWriter(folder.reserve(FIRST_FILE), format, query.columns);
      for await (const rows of query.run()) await file.write(rows);
      await file.close();
    },
  };
}

/** All the inserts of a statement read the tables as they were before it, and commit together. */
export async function runInserts(inserts: readonly Insert[], context: CommandContext): Promise<RowSet | undefined> {
  const prepared: PreparedInsert[] = [];
  await context.catalog.write(async (transaction) => {
    // Locks come first, as a query must see the files that the last writer left.
    for (const { target } of inserts) if (target.kind === 'table') await openTable(target.table, transaction, context);
    for (const { target, query } of inserts) {
      prepared.push(
        target.kind === 'table'
          ? await prepareTableInsert(target, query, transaction, context)
          : prepareDirectoryInsert(target, query, transaction, context),
      );
    }
    for (const insert of prepared) await insert.run();
  });
  return context.explain && explainQueries(prepared, context);
}
