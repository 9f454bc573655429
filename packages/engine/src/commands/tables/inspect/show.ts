import { join } from 'node:path';
import { STRING, typeName } from '@skep/core';
import { type Column, fullName, type TableEntry } from '../../../catalog/entries.js';
import { databaseFolder } from '../../../catalog/layout.js';
import { partitionName, partitionValue } from '../../../catalog/partition-names.js';
import { SkepError } from '../../../errors.js';
import {
  type Analyze,
  type DescribeDatabase,
  PARTITION_NAME,
  type ShowColumns,
  type ShowPartitions,
  type ShowProperties,
  type ShowTables,
} from '../../../parse/commands/inspect.js';
import { prepareQuery } from '../../../query.js';
import type { RowSet } from '../../../rows.js';
import type { CommandContext } from '../../command.js';
import { linesResult, textResult } from '../../lines.js';
import { namesLike } from '../../name-pattern.js';
import { findColumn } from '../columns.js';
import { asTable, findEntry } from '../lookup.js';
import { matchingPartitions, selectedPartitions } from '../partition-spec.js';
import { classesOf, locationOf, parametersOf, sortedPairs, typeOf } from './facts.js';
import { padded, subjectOf } from './subject.js';

export function showDatabases(pattern: string | undefined, { catalog }: CommandContext): RowSet {
  return linesResult('database_name', namesLike(catalog.contents().databases.keys(), pattern));
}

export function describeDatabase({ name, extended }: DescribeDatabase, context: CommandContext): RowSet {
  const { catalog, environment } = context;
  const { comment = '', location, managedLocation = '', properties } = catalog.database(name.text, name.at);
  const parameters = sortedPairs(properties).map((pair) => pair.join('='));
  const cells = {
    db_name: name.text,
    comment,
    location: location ?? `file:${join(catalog.folderOf('permanent'), databaseFolder(name.text), '.')}`,
    managedlocation: managedLocation,
    owner_name: environment.user,
    owner_type: 'USER',
    connector_name: '',
    remote_dbname: '',
    ...(extended && { parameters: parameters.length === 0 ? '' : `{${parameters.join(', ')}}` }),
  };
  return textResult(Object.keys(cells), [Object.values(cells)]);
}

function tableStatus(table: TableEntry, { partition }: ShowTables, context: CommandContext): string[] {
  const struct = (name: string, columns: readonly Column[]): string =>
    `struct ${name} { ${columns.map((column) => `${typeName(column.type)} ${column.name}`).join(', ')}}`;
  const [, input, output] = classesOf(table.storage);
  const isPartitioned = table.partitionColumns.length > 0;
  return [
    `tableName:${table.name}`,
    `location:${locationOf(table, partition && selectedPartitions(table, partition, context)[0], context)}`,
    `inputformat:${input}`,
    `outputformat:${output}`,
    `columns:${struct('columns', table.columns)}`,
    `partitioned:${isPartitioned}`,
    `partitionColumns:${isPartitioned ? struct('partition_columns', table.partitionColumns) : ''}`,
    '',
  ];
}

export function showTables(syntax: ShowTables, context: CommandContext): RowSet {
  const { catalog } = context;
  const database = catalog.database(syntax.database?.text ?? context.database, syntax.database?.at).name;
  const names = namesLike(catalog.tableNames(database), syntax.pattern);
  const entries = names.flatMap((name) => catalog.findEntry({ database, name }) ?? []);
  switch (syntax.kind) {
    case 'tables':
      return linesResult('tab_name', names);
    case 'views':
      return linesResult(
        'tab_name',
        entries.flatMap(({ kind, name }) => (kind === 'view' ? [name] : [])),
      );
    case 'extended tables':
      return textResult(
        ['tab_name', 'table_type'],
        entries.map((entry) => [entry.name, typeOf(entry)]),
      );
    case 'table extended':
      return linesResult(
        'tab_name',
        entries.flatMap((entry) => (entry.kind === 'table' ? tableStatus(entry, syntax, context) : [])),
      );
  }
}

export function showColumns({ name, sorted, pattern }: ShowColumns, context: CommandContext): RowSet {
  const { columns, partitionColumns } = subjectOf(name, context);
  const all = [...columns, ...partitionColumns].map((column) => column.name);
  const matching = new Set(namesLike(all, pattern));
  return linesResult('Field', (sorted ? [...matching] : all.filter((each) => matching.has(each))).map(padded));
}

/** Its WHERE, ORDER BY and LIMIT run as a query over the partitions. */
export function showPartitions({ name, partition, query }: ShowPartitions, context: CommandContext): RowSet {
  const { environment } = context;
  const table = asTable(findEntry(name, context), name);
  const keys = table.partitionColumns;
  if (keys.length === 0) throw new SkepError(`${fullName(table)} is not partitioned.`, name.at);
  const rows = matchingPartitions(table, partition, context).map(({ values }) => [
    partitionName(keys, values),
    ...values.map((text, i) => partitionValue(keys[i], text, environment.context)),
  ]);
  const columns = [{ name: PARTITION_NAME, type: STRING }, ...keys];
  const relation = { kind: 'rows', database: table.database, name: table.name, columns, rows } as const;
  const prepared = prepareQuery(query, { ...environment, findRelation: () => relation });
  return { columns: [{ name: 'partition', type: STRING }], batches: context.catalog.checkOnly ? [] : prepared.run() };
}

export function showProperties({ name, key }: ShowProperties, context: CommandContext): RowSet {
  const entry = findEntry(name, context);
  const pairs = sortedPairs(parametersOf(entry)).filter(([each]) => key === undefined || each === key);
  const isMissing = key !== undefined && pairs.length === 0;
  const rows = isMissing ? [[`Table ${fullName(entry)} does not have property: ${key}`, ' ']] : pairs;
  return textResult(['prpt_name', 'prpt_value'], rows);
}

/** skep plans from the sizes of files and keeps no statistics, so only the names are checked. */
export function analyze({ name, partition, columns }: Analyze, context: CommandContext): undefined {
  const subject = subjectOf(name, context);
  for (const column of columns) findColumn([...subject.columns, ...subject.partitionColumns], column);
  if (partition) matchingPartitions(asTable(findEntry(name, context), name), partition, context);
}
