// Which conditions the cluster can test while it reads a table, and so skip partitions and row groups.

import { type HiveType, isIntegerType, sqlLiteral, typeName } from '@skep/core';
import { type Expression, printString } from '@skep/engine/plan';
import { LATE_TEXT } from '../late-values.js';
import { quoteName } from './names.js';

const INFIX = new Set(['=', '<>', '<', '<=', '>', '>=', '<=>', 'and', 'or']);
const POSTFIX = new Map([
  ['isnull', 'IS NULL'],
  ['isnotnull', 'IS NOT NULL'],
]);
const CLOCKS = new Set(['current_date', 'current_timestamp']);
/** What jobs choose partitions with. On the usual partition values, Spark, Hive and skep agree on them. */
const PARTITION_FUNCTIONS = new Set([
  ...CLOCKS,
  ...'substr substring concat replace to_date date_add date_sub datediff add_months last_day trunc'.split(' '),
  ...'date_format from_unixtime unix_timestamp year month day'.split(' '),
]);

export interface Allowance {
  /** The condition reads only partition columns, and the stage will test it again. */
  readonly pruning: boolean;
  isBuiltin(name: string): boolean;
}

/** All three compare these alike. */
function isPlain(type: HiveType): boolean {
  return isIntegerType(type) || ['string', 'boolean', 'date'].includes(type.kind);
}

function printApplied(
  expression: Expression & { name: string },
  args: string[],
  allowance: Allowance,
): string | undefined {
  const { name, type } = expression;
  if (expression.kind === 'call') {
    if (name === LATE_TEXT) return args[0];
    if (!allowance.pruning || !PARTITION_FUNCTIONS.has(name) || !allowance.isBuiltin(name)) return undefined;
    return `${name}(${args.join(', ')})`;
  }
  if (INFIX.has(name)) return `(${args.join(` ${name.toUpperCase()} `)})`;
  if (POSTFIX.has(name)) return `(${args[0]} ${POSTFIX.get(name)})`;
  if (name === 'not') return `(NOT ${args[0]})`;
  if (name === 'in') return `(${args[0]} IN (${args.slice(1).join(', ')}))`;
  if (!allowance.pruning) return undefined;
  if (name === 'like') return `(${args[0]} LIKE ${args[1]})`;
  return name === 'cast' ? `CAST(${args[0]} AS ${typeName(type)})` : undefined;
}

/** Gives undefined if the cluster might not mean the same by it. */
export function printCondition(expression: Expression, allowance: Allowance): string | undefined {
  if (!allowance.pruning && !isPlain(expression.type)) return undefined;
  if (expression.kind === 'column') return quoteName(expression.name);
  if (expression.kind === 'constant') {
    const { value } = expression;
    if (typeof value === 'number' && !Number.isFinite(value)) return undefined;
    return typeof value === 'string' ? printString(value) : sqlLiteral(value);
  }
  const args = expression.args.map((arg) => printCondition(arg, allowance));
  return args.every((arg) => arg !== undefined) ? printApplied(expression, args, allowance) : undefined;
}
