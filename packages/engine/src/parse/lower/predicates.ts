import type { Quantified } from '../expression-syntax.js';
import { call } from './call-node.js';
import { expression } from './expression.js';
import { negated, type OperatorRule, rule } from './operators.js';
import { LEVEL } from './precedence.js';
import { subquery } from './query.js';
import type { QueryCursor } from './query-cursor.js';

// What follows IS or IN is kept by the rule. The grammar sees a stand-in, so a list of any length costs it nothing.
const IS = 'IS NULL';
const IN = 'IN (0)';

const QUANTIFIED_OPERATORS = new Map<string | undefined, Quantified['operator']>([
  ['=', '='],
  ['==', '='],
  ['<>', '<>'],
  ['!=', '<>'],
  ['<', '<'],
  ['<=', '<='],
  ['>', '>'],
  ['>=', '>='],
]);

/** Whether the operator has read all that it needs, so that no operand follows. */
export function isSuffix({ sql }: OperatorRule): boolean {
  return sql === IS || sql === IN;
}

/** An operator of several words: IS ..., [NOT] IN, BETWEEN, LIKE and the rest, or a comparison with ANY or ALL. */
export function predicate(cursor: QueryCursor): OperatorRule | undefined {
  const keyword = cursor.keyword();
  if (keyword === 'is') return isTest(cursor);
  if (keyword !== 'not' && keyword !== '!') return comparison(cursor);
  cursor.next();
  const found = comparison(cursor);
  if (!found) throw cursor.expected('IN, BETWEEN, LIKE or RLIKE after NOT');
  return negated(found);
}

function isTest(cursor: QueryCursor): OperatorRule {
  cursor.next();
  const not = cursor.acceptOneOf('not', '!') ? 'not' : '';
  const test = cursor.expectOneOf('null', 'true', 'false', 'unknown', 'distinct from');
  if (test !== 'distinct from') return rule(LEVEL.is, IS, `is${not}${test === 'unknown' ? 'null' : test}`);
  const same = rule(LEVEL.equality, '=', '<=>');
  return not ? same : negated(same);
}

function comparison(cursor: QueryCursor): OperatorRule | undefined {
  switch (cursor.keyword()) {
    case 'between':
      cursor.next();
      return rule(LEVEL.comparison, 'BETWEEN', 'between');
    case 'in':
      cursor.next();
      return cursor.isSubquery() ? quantified(cursor, '=', 'any') : listTest(cursor, 'in');
    case 'like':
      cursor.next();
      if (!cursor.is('any (') && !cursor.is('all')) return rule(LEVEL.comparison, '<', 'like');
      return listTest(cursor, `like${cursor.expectOneOf('any', 'all')}`);
    case 'rlike':
    case 'regexp':
      cursor.next();
      return rule(LEVEL.comparison, '<', 'rlike');
    default:
      return quantifiedComparison(cursor);
  }
}

function listTest(cursor: QueryCursor, name: string): OperatorRule {
  const items = cursor.parenthesisedList(() => expression(cursor));
  return { level: LEVEL.comparison, sql: IN, build: ([value], at) => call(name, [value, ...items], at) };
}

function quantifiedComparison(cursor: QueryCursor): OperatorRule | undefined {
  const operator = QUANTIFIED_OPERATORS.get(cursor.keyword());
  if (!operator) return undefined;
  const quantifier = cursor.keyword(1);
  if (quantifier !== 'all' && !((quantifier === 'any' || quantifier === 'some') && cursor.keyword(2) === '(')) {
    return undefined;
  }
  cursor.position += 2;
  return quantified(cursor, operator, quantifier === 'all' ? 'all' : 'any');
}

function quantified(
  cursor: QueryCursor,
  operator: Quantified['operator'],
  quantifier: Quantified['quantifier'],
): OperatorRule {
  const query = subquery(cursor);
  return {
    level: LEVEL.comparison,
    sql: IN,
    build: ([value], at) => ({ kind: 'quantified', value, operator, quantifier, query, at }),
  };
}
