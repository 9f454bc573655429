import { SkepError } from '../errors.js';
import type { Expression as Syntax } from '../parse/expression-syntax.js';
import type { Query } from '../parse/query-syntax.js';
import { type Expression, reference } from '../plan/expression.js';
import { fingerprint, isVolatile } from '../plan/expression-tools.js';
import type { Assignment, Plan, SortKey } from '../plan/plan.js';
import { bindSortKeys } from './arguments.js';
import { type Clause, settingIsOn } from './context.js';
import { itemAtPosition } from './select-list.js';

export type Ordering = Pick<Query, 'orderBy' | 'sortBy' | 'distributeBy' | 'limit' | 'offset'>;

/** The outputs by name, without any name that stands for two different things. */
export function outputsByName(outputs: readonly Assignment[]): Map<string, Assignment> {
  const byName = new Map(outputs.map((output) => [output.column.name, output]));
  for (const { column, value } of outputs) {
    const other = byName.get(column.name);
    if (other !== undefined && other.value !== value && fingerprint(other.value) !== fingerprint(value))
      byName.delete(column.name);
  }
  return byName;
}

/** A reducer script counts on getting each key's rows together, so the keys of DISTRIBUTE BY sort first. */
function keptTogether(distribution: readonly Expression[], order: readonly SortKey[]): SortKey[] {
  const leading = new Set(order.slice(0, distribution.length).map(({ value }) => fingerprint(value)));
  if (distribution.some(isVolatile) || distribution.every((key) => leading.has(fingerprint(key)))) return [...order];
  return [...distribution.map((value) => ({ value, descending: false, nullsFirst: false })), ...order];
}

/**
 * The keys of ORDER BY, in which the outputs' names come before the input's. SORT BY sorts each reducer's rows and
 * DISTRIBUTE BY sends equal keys to one reducer; there is just one here, so the first is a full sort and the second
 * matters only to a script.
 */
export function bindOrdering(
  { orderBy, sortBy, distributeBy, limit }: Ordering,
  outputs: readonly Assignment[],
  outside: Clause,
): SortKey[] {
  if (orderBy.length + sortBy.length + distributeBy.length === 0) return [];
  if (orderBy.length > 0 && sortBy.length > 0)
    throw new SkepError('A query cannot have both ORDER BY and SORT BY.', sortBy[0].value.at);
  const named = [...outputsByName(outputs)];
  const clause: Clause = {
    ...outside,
    name: 'ORDER BY',
    preferred: new Map(named.map(([name, { column }]) => [name, reference(column)])),
    windowAliases: new Map(named.map(([name, { value }]) => [name, value])),
  };
  const positional = settingIsOn(clause.context.environment, 'hive.orderby.position.alias', true);
  const bindKey = (key: Syntax): Expression => {
    const output = positional ? itemAtPosition(key, outputs) : undefined;
    return output === undefined ? clause.context.bindExpression(key, clause) : reference(output.column);
  };
  const distribution = distributeBy.map(bindKey);
  const order = bindSortKeys([...orderBy, ...sortBy], clause, bindKey);
  const groups = clause.context.feedsScript && orderBy.length === 0 && limit === undefined;
  return (groups ? keptTogether(distribution, order) : order).filter((key) => key.value.kind !== 'constant');
}

export function sortAndLimit(input: Plan, keys: readonly SortKey[], { limit, offset = 0 }: Ordering): Plan {
  const sorted: Plan = keys.length === 0 ? input : { kind: 'sort', input, keys };
  if (limit === undefined && offset === 0) return sorted;
  return { kind: 'limit', input: sorted, offset, count: limit ?? Number.POSITIVE_INFINITY };
}
