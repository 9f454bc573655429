import type { Fragment, Piece } from '../fragment.js';
import { placeholder, syntax } from '../fragment.js';
import type { GroupBy, Select } from '../query-syntax.js';
import { readSelect } from '../read-ast/select.js';
import { expression, nested, starOrExpression } from './expression.js';
import { lowerFrom } from './from.js';
import { lowerGroupBy } from './group-by.js';
import { lateralViews } from './lateral-view.js';
import type { QueryCursor } from './query-cursor.js';
import { lowerTransform } from './transform.js';
import { namedWindows } from './window.js';

export function startsSelect(cursor: QueryCursor): boolean {
  return cursor.is('select') || cursor.is('map') || cursor.is('reduce');
}

/** Lowers one SELECT and parses it. What the grammar lacks is set aside, and joins its result. */
export function select(cursor: QueryCursor): Select {
  const { at } = cursor;
  const leadingFrom = cursor.is('from') ? lowerClause(cursor, 'from', lowerFrom) : [];
  if (!startsSelect(cursor)) throw cursor.expected('SELECT');
  const { items, transform } = lowerTransform(cursor) ?? { items: lowerItems(cursor) };
  // Only a branch of a multi-insert may put lateral views after its select list.
  const addViews = leadingFrom.length > 0 ? lateralViews(cursor) : undefined;

  const clauses = [items, leadingFrom];
  let grouping: Omit<GroupBy, 'keys'> | undefined;
  for (;;) {
    const keyword = cursor.keyword();
    if (keyword === 'from') clauses.push(lowerClause(cursor, keyword, lowerFrom));
    else if (keyword === 'where' || keyword === 'having') clauses.push(lowerClause(cursor, keyword, lowerCondition));
    else if (keyword === 'group' && !grouping) {
      const { fragment, sets } = lowerGroupBy(cursor);
      clauses.push(fragment);
      grouping = { sets };
    } else break;
  }

  const { groupKeys: keys = [], from, ...standard } = readSelect(clauses.flat());
  return {
    kind: 'select',
    ...standard,
    transform,
    from: from && addViews ? addViews(from) : from,
    groupBy: grouping && { keys, ...grouping },
    windows: namedWindows(cursor),
    qualify: cursor.accept('qualify') ? expression(cursor) : undefined,
    at: cursor.spanFrom(at),
  };
}

function lowerClause(cursor: QueryCursor, keyword: string, lowerBody: (cursor: QueryCursor) => Fragment): Fragment {
  return [syntax(keyword.toUpperCase(), cursor.next()), ...lowerBody(cursor)];
}

function lowerCondition(cursor: QueryCursor): Fragment {
  return [nested(cursor)];
}

function lowerItems(cursor: QueryCursor): Fragment {
  cursor.expect('select');
  const distinct = cursor.accept('all') ? undefined : cursor.pass('distinct');
  const items = cursor.passList(() => lowerItem(cursor));
  return distinct ? [distinct, ...items] : items;
}

function lowerItem(cursor: QueryCursor): Piece[] {
  const value = nested(cursor, starOrExpression);
  if (value.meaning.kind === 'star') return [value];
  const as = cursor.pass('as');
  if (!as && !cursor.isBareAlias()) return [value];
  const token = cursor.peek() ?? value.token;
  const aliases = placeholder('names', cursor.is('(') ? cursor.names() : [cursor.name('an alias')], token);
  return as ? [value, as, aliases] : [value, aliases];
}
