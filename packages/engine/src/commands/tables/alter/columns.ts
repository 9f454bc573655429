import { typeName } from '@skep/core';
import type { Column, Constraint, FileEntry, TableEntry } from '../../../catalog/entries.js';
import { normalPartitionText } from '../../../catalog/partition-names.js';
import { holdsNames } from '../../../catalog/stored-table.js';
import { SkepError } from '../../../errors.js';
import type { ColumnChange } from '../../../parse/commands/alter-table.js';
import type { Name } from '../../../parse/expression-syntax.js';
import { checkColumns, findColumn, sameColumns, toColumn } from '../columns.js';
import { withCheckedConstraints } from '../constraints.js';
import { partitionColumn } from '../partition-spec.js';
import { partitionKey } from '../table-write.js';
import { type Alteration, mapSelected } from './alteration.js';

function changedColumns(columns: readonly Column[], change: ColumnChange): readonly Column[] {
  if (change.kind === 'drop column') {
    const dropped = change.ifExists ? change.old.text : findColumn(columns, change.old).name;
    return columns.filter(({ name }) => name !== dropped);
  }
  const given = change.columns.map(toColumn);
  if (change.kind !== 'change column') return change.kind === 'add columns' ? [...columns, ...given] : given;
  const old = findColumn(columns, change.old);
  const others = columns.filter((column) => column !== old);
  const { place } = change;
  const after = (name: Name): number => {
    const found = findColumn(columns, name);
    return found === old ? columns.indexOf(old) : others.indexOf(found) + 1;
  };
  const index = place === undefined ? columns.indexOf(old) : place === 'first' ? 0 : after(place);
  return others.toSpliced(index, 0, { ...given[0], comment: given[0].comment ?? old.comment });
}

/** Our own Parquet and JSON keep their values when a column is renamed. A loaded file is read as the DDL says. */
function withRenamed(file: FileEntry, from: string, to: string): FileEntry {
  if (file.loaded || !holdsNames(file.format)) return file;
  const names = new Map(Object.entries(file.formerNames ?? {}));
  return { ...file, formerNames: Object.fromEntries(names.set(to, names.get(from) ?? from).set(from, '')) };
}

function renameIn(table: TableEntry, from: string, to: string): TableEntry {
  if (from === to) return table;
  return {
    ...table,
    constraints: table.constraints.map((constraint) => ({
      ...constraint,
      columns: constraint.columns.map((name) => (name === from ? to : name)),
    })),
    partitions: table.partitions.map((partition) => ({
      ...partition,
      files: partition.files.map((file) => withRenamed(file, from, to)),
    })),
  };
}

/** Those of columns that are gone go too, and a new DEFAULT replaces the old. */
function keptConstraints(table: TableEntry, added: readonly Constraint[]): Constraint[] {
  const names = new Set([...table.columns, ...table.partitionColumns].map(({ name }) => name));
  const isReplaced = ({ kind, columns }: Constraint): boolean =>
    kind === 'default' && added.some((other) => other.kind === kind && other.columns[0] === columns[0]);
  return table.constraints.filter((old) => old.columns.every((name) => names.has(name)) && !isReplaced(old));
}

/** As in Hive, no file is rewritten, and partitions keep the columns that they have unless CASCADE is given. */
export function alterColumns(change: ColumnChange, alteration: Alteration): TableEntry {
  const { table: old, at, context } = alteration;
  const checked = (columns: readonly Column[]): readonly Column[] => {
    checkColumns({ columns, partitionColumns: old.partitionColumns }, at);
    return columns;
  };
  if (alteration.partition) {
    return mapSelected(alteration, (partition) => {
      const columns = checked(changedColumns(partition.columns ?? old.columns, change));
      return { ...partition, columns: sameColumns(columns, old.columns) ? undefined : columns };
    });
  }
  const columns = checked(changedColumns(old.columns, change));
  const cascades = change.cascade || old.partitionColumns.length === 0;
  const partitions = old.partitions.map(({ columns: own = old.columns, ...partition }) =>
    cascades || sameColumns(own, columns) ? partition : { ...partition, columns: own },
  );
  let table: TableEntry = { ...old, columns, partitions };
  if (change.kind === 'change column') table = renameIn(table, change.old.text, change.columns[0].name.text);
  const added = 'constraints' in change ? change.constraints : [];
  const constraints = [...keptConstraints(table, added), ...added];
  return withCheckedConstraints({ ...table, constraints }, at, context.environment);
}

export function retypePartitionColumn(name: Name, column: Column, { table, context }: Alteration): TableEntry {
  const index = table.partitionColumns.indexOf(partitionColumn(table, name));
  const seen = new Set<string>();
  const partitions = table.partitions.map((partition) => {
    const text = normalPartitionText(column, partition.values[index], context.environment.context);
    const values = partition.values.with(index, text ?? '');
    if (text !== undefined && seen.size < seen.add(partitionKey(values)).size) return { ...partition, values };
    const fault = text === undefined ? 'is not of the type' : 'is the same as another in the type';
    throw new SkepError(`The partition value '${partition.values[index]}' ${fault} ${typeName(column.type)}.`, name.at);
  });
  const retyped = { ...table, partitionColumns: table.partitionColumns.with(index, column), partitions };
  checkColumns(retyped, name.at);
  return retyped;
}
