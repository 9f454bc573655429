import type { Operator } from '../fragment.js';
import { call } from './call-node.js';
import { LEVEL } from './precedence.js';
import type { QueryCursor } from './query-cursor.js';

/** An operator, before it has a place in a query. */
export type OperatorRule = Pick<Operator, 'sql' | 'level' | 'build'>;

export function rule(level: number, sql: string, name: string): OperatorRule {
  return { level, sql, build: (operands, at) => call(name, operands, at) };
}

export function negated({ level, sql, build }: OperatorRule): OperatorRule {
  return { level, sql, build: (operands, at) => call('not', [build(operands, at)], at) };
}

function table(rules: Record<string, OperatorRule>): ReadonlyMap<string | undefined, OperatorRule> {
  return new Map(Object.entries(rules));
}

// In Hive `!` is another spelling of NOT, as loose as that is.
const PREFIX = table({
  not: rule(LEVEL.not, 'NOT', 'not'),
  '!': rule(LEVEL.not, 'NOT', 'not'),
  '-': rule(LEVEL.sign, '-', 'negative'),
  '+': rule(LEVEL.sign, '+', 'positive'),
  '~': rule(LEVEL.sign, '~', '~'),
});

// An operator that the grammar lacks borrows one: `<` if it is looser than arithmetic, `*` if not.
const INFIX = table({
  or: rule(LEVEL.or, 'OR', 'or'),
  and: rule(LEVEL.and, 'AND', 'and'),
  '=': rule(LEVEL.equality, '=', '='),
  '==': rule(LEVEL.equality, '=', '='),
  '<>': rule(LEVEL.equality, '<>', '<>'),
  '!=': rule(LEVEL.equality, '<>', '<>'),
  '<=>': rule(LEVEL.equality, '=', '<=>'),
  '<': rule(LEVEL.comparison, '<', '<'),
  '<=': rule(LEVEL.comparison, '<=', '<='),
  '>': rule(LEVEL.comparison, '>', '>'),
  '>=': rule(LEVEL.comparison, '>=', '>='),
  '|': rule(LEVEL.bitOr, '<', '|'),
  '&': rule(LEVEL.bitAnd, '<', '&'),
  '||': rule(LEVEL.concat, '<', 'concat'),
  '+': rule(LEVEL.arithmetic, '+', '+'),
  '-': rule(LEVEL.arithmetic, '-', '-'),
  '*': rule(LEVEL.arithmetic, '*', '*'),
  '/': rule(LEVEL.arithmetic, '/', '/'),
  '%': rule(LEVEL.arithmetic, '%', '%'),
  div: rule(LEVEL.arithmetic, '*', 'div'),
  '^': rule(LEVEL.xor, '*', '^'),
});

export function prefixOperator(cursor: QueryCursor): OperatorRule | undefined {
  return acceptFrom(PREFIX, cursor);
}

export function infixOperator(cursor: QueryCursor): OperatorRule | undefined {
  return acceptFrom(INFIX, cursor);
}

function acceptFrom(rules: typeof INFIX, cursor: QueryCursor): OperatorRule | undefined {
  const found = rules.get(cursor.keyword());
  if (found) cursor.next();
  return found;
}
