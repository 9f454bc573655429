import { typeName } from '@skep/core';
import {
  type Column,
  type Entry,
  type PartitionEntry,
  type Properties,
  storageOf,
  type TableEntry,
} from '../../../catalog/entries.js';
import { SkepError } from '../../../errors.js';
import type { Describe } from '../../../parse/commands/inspect.js';
import type { Name } from '../../../parse/expression-syntax.js';
import type { RowSet } from '../../../rows.js';
import type { CommandContext } from '../../command.js';
import { textResult } from '../../lines.js';
import { findColumn } from '../columns.js';
import { asTable, findEntry } from '../lookup.js';
import { onePartition, selectedPartitions } from '../partition-spec.js';
import { classesOf, keptAs, locationOf, parametersOf, sortedPairs, typeOf } from './facts.js';
import { padded, type Subject, subjectOf } from './subject.js';

const HEADER = ['col_name', 'data_type', 'comment'];
const HEADER_ROW = ['# col_name', 'data_type', 'comment'].map(padded);

/** Hive's CLI prints a space for a cell that a line lacks. */
function line(...cells: readonly string[]): string[] {
  return HEADER.map((_, i) => cells[i] ?? ' ');
}

function section(title: string, rows: readonly string[][]): string[][] {
  return rows.length === 0 ? [] : [line(''), line(`# ${title}`), ...rows];
}

/** A row is a line, so a line break in a comment or a delimiter is spelled out. */
function cell(text: string): string {
  return padded(text.replace(/\p{Cc}/gu, (char) => JSON.stringify(char).slice(1, -1)));
}

function columnRow({ name, type, comment = '' }: Column): string[] {
  return [name, typeName(type), comment].map(cell);
}

function facts(pairs: Readonly<Record<string, string | undefined>>): string[][] {
  return Object.entries(pairs).flatMap(([name, value]) =>
    value === undefined ? [] : [line(cell(`${name}:`), cell(value))],
  );
}

function propertyRows(title: string, properties: Properties): string[][] {
  const rows = sortedPairs(properties).map((pair) => line('', ...pair.map(cell)));
  return rows.length === 0 ? [] : [line(`${title}:`), ...rows];
}

function storageRows(table: TableEntry, partition: PartitionEntry | undefined): string[][] {
  const storage = partition ? storageOf(table, partition) : table.storage;
  const [serde, input, output] = classesOf(storage);
  const { bucketing, skew } = table;
  return section('Storage Information', [
    ...facts({ 'SerDe Library': serde, InputFormat: input, OutputFormat: output }),
    ...facts({ Files: keptAs(storage), Buckets: bucketing, Skew: skew }),
    ...propertyRows('Storage Desc Params', storage.serdeProperties),
  ]);
}

function constraintRows({ constraints }: TableEntry): string[][] {
  const rows = constraints.map(({ name = '', kind, columns, sql = '', enforced }) =>
    [name, `${kind.toUpperCase()}${enforced ? '' : ' DISABLE'}`, `${columns.join(', ')} ${sql}`.trim()].map(cell),
  );
  return section('Constraints', rows);
}

function detailRows(entry: Entry, partition: PartitionEntry | undefined, context: CommandContext): string[][] {
  const Location = entry.kind === 'table' ? locationOf(entry, partition, context) : undefined;
  const Database = entry.database;
  const general = partition
    ? section(
        'Detailed Partition Information',
        facts({ 'Partition Value': `[${partition.values.join(', ')}]`, Database, Table: entry.name, Location }),
      )
    : section('Detailed Table Information', [
        ...facts({ Database, Location, 'Table Type': typeOf(entry) }),
        ...propertyRows('Table Parameters', parametersOf(entry)),
      ]);
  if (entry.kind === 'view')
    return [...general, ...section('View Information', facts({ 'Original Query': entry.sql }))];
  return [...general, ...storageRows(entry, partition), ...(partition ? [] : constraintRows(entry))];
}

function describeColumn({ columns, partitionColumns }: Subject, [first, ...fields]: readonly Name[]): string[][] {
  const fieldsOf = ({ type }: Column): readonly Column[] | undefined =>
    type.kind === 'struct' ? type.fields : undefined;
  let column = findColumn([...columns, ...partitionColumns], first);
  for (const field of fields) {
    const known = fieldsOf(column);
    if (!known) throw new SkepError(`"${column.name}" is not a struct, and has no fields.`, field.at);
    column = findColumn(
      known.map(({ name, type }) => ({ name: name.toLowerCase(), type })),
      field,
    );
  }
  return (fieldsOf(column) ?? [column]).map((each) =>
    columnRow({ ...each, comment: each.comment ?? 'from deserializer' }),
  );
}

function describedPartition({ name, partition }: Describe, context: CommandContext): PartitionEntry | undefined {
  if (!partition) return undefined;
  const table = asTable(findEntry(name, context), name);
  onePartition(table, partition, context);
  return selectedPartitions(table, partition, context).at(0);
}

export function describe(syntax: Describe, context: CommandContext): RowSet {
  const partition = describedPartition(syntax, context);
  const whole = subjectOf(syntax.name, context);
  const subject = { ...whole, columns: partition?.columns ?? whole.columns };
  if (syntax.path.length > 0) return textResult(HEADER, describeColumn(subject, syntax.path));
  const { entry } = subject;
  const [columns, keys] = [subject.columns.map(columnRow), subject.partitionColumns.map(columnRow)];
  const kept = entry?.kind === 'table' ? keptAs(entry.storage) : undefined;
  const plainEnd = kept === undefined ? [] : [line(''), line(`# ${kept}`)];
  return textResult(HEADER, [
    ...(syntax.detail === 'formatted' ? [HEADER_ROW, ...columns] : [...columns, ...keys]),
    ...section('Partition Information', keys.length === 0 ? [] : [HEADER_ROW, ...keys]),
    ...(syntax.detail && entry ? detailRows(entry, partition, context) : plainEnd),
  ]);
}
