import type { Expression } from '../expression-syntax.js';
import { type Fragment, syntax } from '../fragment.js';
import type { GroupBy } from '../query-syntax.js';
import { unsupported } from '../syntax-error.js';
import { expression, nested } from './expression.js';
import type { QueryCursor } from './query-cursor.js';

/** Every spelling becomes a plain GROUP BY of its keys, with the sets put aside. With no keys, nothing is left. */
export function lowerGroupBy(cursor: QueryCursor): { fragment: Fragment; sets?: GroupBy['sets'] } {
  const groupBy = syntax('GROUP BY', cursor.next());
  cursor.expect('by');
  if (cursor.accept('( )')) return { fragment: [] };
  if (cursor.is('grouping sets')) return { fragment: [], sets: trailingSets(cursor) };
  const lowerKeys = (): Fragment => [groupBy, ...cursor.passList(() => lowerKey(cursor))];
  if (!startsSets(cursor)) return { fragment: lowerKeys(), sets: trailingSets(cursor) };
  const sets = cursor.expectOneOf('rollup', 'cube');
  const fragment = cursor.parenthesised(lowerKeys);
  if (cursor.is(',')) throw mixedSets(cursor);
  return { fragment, sets };
}

function startsSets(cursor: QueryCursor): boolean {
  return cursor.is('rollup (') || cursor.is('cube (') || cursor.is('grouping sets');
}

function lowerKey(cursor: QueryCursor): Fragment {
  if (startsSets(cursor)) throw mixedSets(cursor);
  return [nested(cursor)];
}

function mixedSets(cursor: QueryCursor): Error {
  const instead = 'List every set, as in GROUP BY a, b GROUPING SETS ((a, b), (a)).';
  return unsupported('Mixing ROLLUP, CUBE or GROUPING SETS with other keys', cursor.at, instead);
}

function trailingSets(cursor: QueryCursor): GroupBy['sets'] {
  if (cursor.accept('with')) return cursor.expectOneOf('rollup', 'cube');
  if (!cursor.accept('grouping')) return undefined;
  cursor.expect('sets');
  return cursor.parenthesisedList(() => groupingSet(cursor));
}

function groupingSet(cursor: QueryCursor): Expression[] {
  if (cursor.accept('( )')) return [];
  if (startsSets(cursor)) throw mixedSets(cursor);
  const isList = cursor.is('(') && [',', ')'].includes(cursor.keyword(cursor.pastGroup()) ?? '');
  return isList ? cursor.parenthesisedList(() => expression(cursor)) : [expression(cursor)];
}
