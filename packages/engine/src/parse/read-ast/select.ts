import type { Expression, OrderItem } from '../expression-syntax.js';
import type { Fragment } from '../fragment.js';
import { parseFragment } from '../grammar.js';
import type { From, JoinType, Select, SelectItem } from '../query-syntax.js';
import { list, meaningOf, misread, properties } from './ast.js';
import { readValue } from './expression.js';

/** The parts of a SELECT that the grammar knows. */
export interface StandardSelect extends Pick<Select, 'distinct' | 'items' | 'from' | 'where' | 'having'> {
  readonly groupKeys?: readonly Expression[];
}

const JOIN_TYPES = new Map<unknown, JoinType>([
  ['INNER JOIN', 'inner'],
  ['CROSS JOIN', 'inner'],
  ['LEFT JOIN', 'left'],
  ['RIGHT JOIN', 'right'],
  ['FULL JOIN', 'full'],
]);

/** Parses a fragment that is all of a SELECT but that word. */
export function readSelect(fragment: Fragment): StandardSelect {
  const ast = parseFragment('SELECT', fragment);
  const select = properties(ast, 'type', 'distinct', 'columns', 'from', 'where', 'groupby', 'having');
  const value = (node: unknown): Expression => readValue(fragment, node);
  return {
    distinct: select.distinct === 'DISTINCT',
    items: list(select.columns).map((column) => readItem(fragment, column)),
    from: select.from ? readFrom(fragment, select.from) : undefined,
    where: select.where ? value(select.where) : undefined,
    groupKeys: select.groupby ? list(properties(select.groupby, 'columns').columns).map(value) : undefined,
    having: select.having ? value(select.having) : undefined,
  };
}

/** Parses a fragment that is what follows FROM. */
export function readJoins(fragment: Fragment): From {
  return readFrom(fragment, properties(parseFragment('SELECT 1 FROM', fragment), 'type', 'columns', 'from').from);
}

/** Parses a fragment that is what follows ORDER BY. */
export function readOrder(fragment: Fragment): OrderItem[] {
  const { orderby } = properties(parseFragment('SELECT 1 ORDER BY', fragment), 'type', 'columns', 'orderby');
  return list(orderby).map((item) => {
    const { expr, type } = properties(item, 'expr', 'type');
    return { value: readValue(fragment, expr), descending: type === 'DESC' };
  });
}

function readItem(fragment: Fragment, node: unknown): SelectItem {
  const { expr, as } = properties(node, 'type', 'expr', 'as');
  return { value: readValue(fragment, expr), aliases: as ? meaningOf(fragment, 'names', as) : [] };
}

function readFrom(fragment: Fragment, node: unknown): From {
  const [first, ...joins] = list(node);
  const { from } = meaningOf(fragment, 'table', properties(first, 'table').table);
  return joins.reduce<From>((left, join) => readJoin(fragment, left, join), from);
}

function readJoin(fragment: Fragment, left: From, node: unknown): From {
  const { table, join, on, using } = properties(node, 'table', 'join', 'on', 'using');
  const { from: right, at, joinAs } = meaningOf(fragment, 'table', table);
  const type = joinAs ?? JOIN_TYPES.get(join);
  if (!type) throw misread('a type of join', join);
  return {
    kind: 'join',
    type,
    left,
    right,
    on: on ? readValue(fragment, on) : undefined,
    using: using
      ? list(using).flatMap((name) => meaningOf(fragment, 'names', properties(name, 'type', 'value').value))
      : undefined,
    at,
  };
}
