import { sqlLiteral, typeName } from '@skep/core';
import { CallSite } from '../execute/call-site.js';
import type { Functions } from '../execute/runtime.js';
import type { Constant, Expression, Invocation, Operation } from '../plan/expression.js';

const LISTED_ITEMS = 20;
const INFIX = new Set('+ - * / % div & | ^ = <> < <= > >= <=> and or like rlike'.split(' '));
const PREFIXES: ReadonlyMap<string, string> = new Map([
  ['not', 'NOT '],
  ['negative', '-'],
  ['~', '~'],
]);

export function showList(items: readonly string[]): string {
  return (
    items.slice(0, LISTED_ITEMS).join(', ') +
    (items.length > LISTED_ITEMS ? `, ... ${items.length - LISTED_ITEMS} more` : '')
  );
}

function showOperation({ name, args, type }: Operation, functions: Functions): string {
  const shown = args.map((arg) => showExpression(arg, functions));
  const operands = args.map((arg, i) => (arg.kind === 'operation' && INFIX.has(arg.name) ? `(${shown[i]})` : shown[i]));
  if (INFIX.has(name)) return operands.join(` ${name.toUpperCase()} `);
  if (PREFIXES.has(name)) return PREFIXES.get(name) + operands[0];
  const identity = /^is(not)?(null|true|false)$/.exec(name);
  if (identity) return `${operands[0]} IS ${identity[1] ? 'NOT ' : ''}${identity[2].toUpperCase()}`;
  switch (name) {
    case 'cast':
      return `CAST(${shown[0]} AS ${typeName(type)})`;
    case 'field':
      return `${operands[0]}.${(args[1] as Constant).value}`;
    case 'index':
      return `${operands[0]}[${shown[1]}]`;
    case 'in':
      return `${operands[0]} IN (${showList(shown.slice(1))})`;
    case 'case':
      return `CASE ${shown.map((part, i) => `${i === shown.length - 1 ? 'ELSE' : i % 2 === 0 ? 'WHEN' : 'THEN'} ${part}`).join(' ')} END`;
    default:
      return `${name}(${showList(shown)})`;
  }
}

/** A function may say how its calls are shown, as Hive's `getDisplayString` does. */
export function showCall(call: Invocation & { readonly own?: boolean }, functions: Functions, prefix = ''): string {
  const args = call.args.map((arg) => showExpression(arg, functions));
  const found = call.own ? undefined : functions.findFunction(call.name);
  const display = found && 'definition' in found ? new CallSite(call, functions).binding.display?.(args) : undefined;
  return display ?? `${call.name}(${prefix}${args.length === 0 && call.name === 'count' ? '*' : showList(args)})`;
}

export function showExpression(expression: Expression, functions: Functions): string {
  switch (expression.kind) {
    case 'column':
      return expression.name;
    case 'constant':
      return sqlLiteral(expression.value);
    case 'operation':
      return showOperation(expression, functions);
    case 'call':
      return showCall(expression, functions);
  }
}
