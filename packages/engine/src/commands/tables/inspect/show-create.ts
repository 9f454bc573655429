import { type HiveType, typeName } from '@skep/core';
import type { Column, Constraint, Properties, TableEntry, ViewEntry } from '../../../catalog/entries.js';
import type { Name } from '../../../parse/expression-syntax.js';
import { printName, printString } from '../../../parse/print.js';
import type { TableName } from '../../../parse/query-syntax.js';
import type { RowSet } from '../../../rows.js';
import type { CommandContext } from '../../command.js';
import { linesResult } from '../../lines.js';
import { findEntry } from '../lookup.js';
import { classesOf, sortedPairs } from './facts.js';

function printType(type: HiveType): string {
  if (type.kind === 'array') return `array<${printType(type.element)}>`;
  if (type.kind === 'map') return `map<${printType(type.key)},${printType(type.value)}>`;
  if (type.kind !== 'struct') return typeName(type);
  return `struct<${type.fields.map((field) => `${printName(field.name)}:${printType(field.type)}`).join(', ')}>`;
}

/** Hive's layout: an item a line, and the bracket on the last. */
function list(head: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  return [head, ...items.map((item, i) => `  ${item}${i < items.length - 1 ? ', ' : ')'}`)];
}

function propertyList(head: string, properties: Properties): string[] {
  return list(
    head,
    sortedPairs(properties).map((pair) => pair.map(printString).join('=')),
  );
}

function valued(head: string, value: string | undefined, end = ''): string[] {
  return value === undefined ? [] : [head, `  ${printString(value)}${end}`];
}

function isOfColumn({ kind }: Constraint): boolean {
  return kind === 'not null' || kind === 'default';
}

function printConstraint({ name = '', kind, columns, sql, enforced }: Constraint): string {
  const keys = `(${columns.map(printName).join(', ')})`;
  const rest = {
    'not null': '',
    default: ` ${sql}`,
    check: ` (${sql})`,
    'primary key': ` ${keys}`,
    unique: ` ${keys}`,
    'foreign key': ` ${keys} REFERENCES ${sql}`,
  }[kind];
  return `CONSTRAINT ${printName(name)} ${kind.toUpperCase()}${rest}${enforced ? '' : ' DISABLE'}`;
}

function printComment(comment: string | undefined): string[] {
  return comment === undefined ? [] : [`COMMENT ${printString(comment)}`];
}

/** A table in the warehouse has no LOCATION, so that the statement makes a table of its own wherever it is run. */
function createTable(name: string, table: TableEntry): string[] {
  const { constraints, storage } = table;
  const printColumn = (column: Column): string => {
    const own = constraints.filter((each) => isOfColumn(each) && each.columns[0] === column.name);
    return [
      printName(column.name),
      printType(column.type),
      ...own.map(printConstraint),
      ...printComment(column.comment),
    ].join(' ');
  };
  const { comment, ...properties } = storage.tableProperties;
  const [serde, input, output] = classesOf(storage);
  const kind = `${table.temporary ? 'TEMPORARY ' : ''}${table.external ? 'EXTERNAL ' : ''}TABLE`;
  const others = constraints.filter((each) => !isOfColumn(each)).map(printConstraint);
  return [
    ...list(`CREATE ${kind} ${name}(`, [...table.columns.map(printColumn), ...others]),
    ...printComment(comment),
    ...list('PARTITIONED BY ( ', table.partitionColumns.map(printColumn)),
    ...[table.bucketing, table.skew].flatMap((clause) => clause ?? []),
    ...valued('ROW FORMAT SERDE ', serde, ' '),
    ...propertyList('WITH SERDEPROPERTIES ( ', storage.serdeProperties),
    ...valued('STORED AS INPUTFORMAT ', input, ' '),
    ...valued('OUTPUTFORMAT ', output),
    ...valued('LOCATION', table.location),
    ...propertyList('TBLPROPERTIES (', properties),
  ];
}

function createView(name: string, { columns, sql }: ViewEntry): string[] {
  return [`CREATE VIEW ${name} (${columns.map((column) => printName(column.name)).join(', ')}) AS ${sql}`];
}

export function showCreateTable(name: TableName, context: CommandContext): RowSet {
  const entry = findEntry(name, context);
  const printed = [...(name.database ? [entry.database] : []), entry.name].map(printName).join('.');
  return linesResult(
    'createtab_stmt',
    entry.kind === 'view' ? createView(printed, entry) : createTable(printed, entry),
  );
}

export function showCreateDatabase({ text, at }: Name, { catalog }: CommandContext): RowSet {
  const { name, comment, location, managedLocation, properties } = catalog.database(text, at);
  return linesResult('createdb_stmt', [
    `CREATE DATABASE ${printName(name)}`,
    ...valued('COMMENT', comment),
    ...valued('LOCATION', location),
    ...valued('MANAGEDLOCATION', managedLocation),
    ...propertyList('WITH DBPROPERTIES (', properties),
  ]);
}
