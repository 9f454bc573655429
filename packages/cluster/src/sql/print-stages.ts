import { type Field, type HiveType, isIntervalType, isPrimitiveType, typeName } from '@skep/core';
import { SkepError } from '@skep/engine';
import { columnsOf, printString } from '@skep/engine/plan';
import { type Header, isNative, PIPE_PROPERTIES } from '../pipe.js';
import type { Input, Output, Stage } from '../stage.js';
import { type Dialect, PLAIN_SERDE } from './dialects.js';
import { indent, quoteName } from './names.js';

export interface Printer {
  readonly dialect: Dialect;
  /** Adds the stage to the job. */
  register(stage: Stage): { readonly command: string; readonly header: Header };
}

function rowFormat(serDe: string): string {
  return `ROW FORMAT SERDE '${serDe}'\n    WITH SERDEPROPERTIES ${PIPE_PROPERTIES}`;
}

function refuseUnportable({ name, type }: Field, dialect: Dialect): void {
  if (!isIntervalType(type) && (type.kind !== 'timestamptz' || dialect.name === 'Hive')) return;
  throw new SkepError(
    `Column "${name}" is ${typeName(type)}, which cannot pass to or from ${dialect.name}. Cast it to a string.`,
  );
}

function sent(column: Field, dialect: Dialect): string {
  const name = quoteName(column.name);
  refuseUnportable(column, dialect);
  if (!isPrimitiveType(column.type)) return dialect.toJson(name, column.type);
  if (column.type.kind === 'binary') return dialect.toBase64(name);
  return isNative(column.type) ? name : `CAST(${name} AS string)`;
}

function taken(piped: string, column: Field, dialect: Dialect): string {
  const { type } = column;
  refuseUnportable(column, dialect);
  if (!isPrimitiveType(type)) return dialect.fromJson(piped, type);
  return isNative(type) || type.kind === 'void' ? piped : `CAST(${piped} AS ${typeName(type)})`;
}

function union(selects: readonly string[], alias: string): string {
  return `(\n${indent(selects.join('\nUNION ALL\n'))}\n) ${alias}`;
}

function printSource(input: Input, printer: Printer): string {
  if (input.kind === 'none') return '(SELECT 1 AS one) once';
  if (input.kind === 'table')
    return input.from + (input.where.length > 0 ? `\nWHERE ${input.where.join(' AND ')}` : '');
  const selects = input.sides.flat().map((stage) => printStage(stage, printer));
  if (input.gathers) selects.push("SELECT 0 AS bucket, '' AS block");
  return union([`SELECT bucket, block FROM ${union(selects, 'sent')}\nDISTRIBUTE BY bucket`], 'shuffled');
}

function printOutput(output: Output, columns: readonly Field[]): string {
  if (output.kind === 'rows' || output.kind === 'groups') return '(bucket int, block string)';
  if (output.kind === 'encoded') return '(block string)';
  const piped = (type: HiveType): string => (output.kind === 'columns' && isNative(type) ? type.kind : 'string');
  return `(${columns.map(({ type }, i) => `c${i} ${piped(type)}`).join(', ')})\n  ${rowFormat(PLAIN_SERDE)}`;
}

function printStage(stage: Stage, printer: Printer): string {
  const { dialect } = printer;
  const { input, plan, output } = stage;
  const source = printSource(input, printer);
  const { command, header } = printer.register(stage);
  const columns = input.kind === 'table' ? input.columns : [];
  const values = [
    `CAST(${dialect.nowMillis} AS string)`,
    ...(header.identifiesTask ? [input.kind === 'table' ? dialect.taskIdentity : "''"] : []),
    ...header.late.map(printString),
    ...(input.kind === 'shuffle' ? ['bucket', 'block'] : columns.map((column) => sent(column, dialect))),
  ];
  return [
    `SELECT TRANSFORM (${values.join(', ')})`,
    `  ${rowFormat(columns.every(({ type }) => isPrimitiveType(type)) ? PLAIN_SERDE : dialect.nestedSerDe)}`,
    `  USING ${printString(command)} AS ${printOutput(output, columnsOf(plan))}`,
    `FROM ${source}`,
  ].join('\n');
}

/** The query whose rows are those of a plan's last stages. */
export function printQuery(stages: readonly Stage[], columns: readonly Field[], printer: Printer): string {
  const { kind } = stages[0].output;
  const items = columns.map(
    (column, i) =>
      `${kind === 'columns' ? taken(`c${i}`, column, printer.dialect) : `c${i}`} AS ${quoteName(column.name)}`,
  );
  const selects = stages.map((stage) => printStage(stage, printer));
  return `SELECT ${kind === 'encoded' ? 'block' : items.join(', ')}\nFROM ${union(selects, 'result')}`;
}
