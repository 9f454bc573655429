// The general way to run a correlated subquery, for those that pull-up.ts cannot take. It is joined to its domain, the
// distinct values of the outer columns that it uses, so that one run answers for all of them.

import { BOOLEAN, INT } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import { pruneColumns } from '../optimize/prune-columns.js';
import { aggregate, assign, extend, filter, keepColumns, numberRows, passThrough, project } from '../plan/build.js';
import { type Column, constant, type Expression, newColumn, reference, references } from '../plan/expression.js';
import { allOf, columnsIn, idsOf, isVolatile, substitute, TRUE, test } from '../plan/expression-tools.js';
import type { Aggregate, Join, Limit, Plan } from '../plan/plan.js';
import { columnsOf, expressionsOf, mapExpressions, operatorsOf } from '../plan/plan-tools.js';
import { isCorrelated, type Joinable } from './pull-up.js';

/** A plan that gives its rows for every value of the domain, and the columns that say which. */
interface Widened {
  readonly plan: Plan;
  readonly keys: readonly Column[];
}

function sameKeys(a: readonly Column[], b: readonly Column[]): Expression[] {
  return a.map((column, i) => test('<=>', reference(column), reference(b[i])));
}

/** A domain is a copy of the outer query, so nesting can double a plan at each level. */
const MAX_OPERATORS = 5000;

class Widener {
  constructor(
    private readonly outer: Plan,
    private readonly correlated: readonly Column[],
    private readonly at: Span,
  ) {}

  widen(plan: Plan): Widened {
    if (!this.isCorrelated(plan)) {
      const { plan: domain, keys } = this.domain();
      return { plan: { kind: 'join', type: 'inner', left: plan, right: domain, condition: TRUE }, keys };
    }
    switch (plan.kind) {
      case 'join':
        return this.widenJoin(plan);
      case 'limit':
        return this.widenLimit(plan);
      case 'union': {
        const inputs = plan.inputs.map((input) => {
          const widened = this.widen(input);
          return keepColumns(widened.plan, [...columnsOf(input), ...widened.keys]);
        });
        const keys = this.correlated.map(({ name, type }) => newColumn(name, type));
        return { plan: { kind: 'union', inputs, columns: [...plan.columns, ...keys] }, keys };
      }
      case 'aggregate':
        return this.widenAggregate(plan);
      default: {
        if (plan.kind === 'script' || !('input' in plan)) throw this.unsupported('TRANSFORM');
        const { plan: input, keys } = this.widen(plan.input);
        const node = this.localized({ ...plan, input }, keys);
        if (node.kind === 'project') return { plan: project(input, [...node.assignments, ...passThrough(keys)]), keys };
        return {
          plan: node.kind === 'window' ? { ...node, partitionBy: [...references(keys), ...node.partitionBy] } : node,
          keys,
        };
      }
    }
  }

  private isCorrelated(plan: Plan): boolean {
    return isCorrelated(plan, idsOf(this.correlated));
  }

  private domain(): Widened {
    const keys = references(this.correlated).map((column) => assign(column));
    return { plan: aggregate(this.outer, keys), keys: keys.map(({ column }) => column) };
  }

  /** Makes an operator use the domain's columns in place of the outer query's. */
  private localized<P extends Plan>(plan: P, keys: readonly Column[]): P {
    const replacements = new Map(this.correlated.map(({ id }, i) => [id, reference(keys[i])]));
    return mapExpressions(plan, (expression) => substitute(expression, replacements)) as P;
  }

  private widenJoin(join: Join): Widened {
    if (join.type === 'right') return this.widenJoin({ ...join, type: 'left', left: join.right, right: join.left });
    if (join.type === 'full') throw this.unsupported('FULL JOIN');
    const { plan: left, keys } = this.widen(join.left);
    const right = this.isCorrelated(join.right) ? this.widen(join.right) : undefined;
    const condition = allOf([...sameKeys(right?.keys ?? [], keys), join.condition]);
    return { plan: this.localized({ ...join, left, right: right?.plan ?? join.right, condition }, keys), keys };
  }

  private widenAggregate(node: Aggregate): Widened {
    const widened = this.widen(node.input);
    if (node.standingGroups.length === 0) {
      const local = this.localized({ ...node, input: widened.plan }, widened.keys);
      return { plan: { ...local, keys: [...local.keys, ...passThrough(widened.keys)] }, keys: widened.keys };
    }
    // Every value of the domain gets its group, even with no rows: count(*) is then 0, not NULL.
    const { plan: domain, keys } = this.domain();
    const matched = assign(constant(true, BOOLEAN), '_matched');
    const standing: Plan = {
      kind: 'values',
      rows: node.standingGroups,
      picks: node.keys.map(({ column }, index) => ({ column: newColumn(column.name, column.type), index })),
    };
    const idle = { kind: 'join', type: 'inner', left: domain, right: standing, condition: TRUE } as const;
    const local = this.localized({ ...node, input: widened.plan }, widened.keys);
    const rows = extend(widened.plan, [matched, ...local.keys.map(({ value }) => assign(value))]);
    const columns = columnsOf(rows);
    const keyColumns = columns.slice(columns.length - node.keys.length);
    const filled = new Map(
      [...widened.keys, ...keyColumns].map(({ id }, i) => [id, reference([...keys, ...columnsOf(standing)][i])]),
    );
    const padding = project(
      idle,
      columns.map(({ id, type }) => assign(filled.get(id) ?? constant(null, type))),
    );
    const calls = local.calls.map((call) => ({
      ...call,
      filter: allOf([reference(matched.column), call.filter ?? TRUE]),
    }));
    const groupKeys = node.keys.map(({ column }, i) => ({ column, value: reference(keyColumns[i]) }));
    const input: Plan = { kind: 'union', inputs: [rows, padding], columns };
    return { plan: aggregate(input, [...groupKeys, ...passThrough(widened.keys)], calls), keys: widened.keys };
  }

  private widenLimit({ input, offset, count }: Limit): Widened {
    const { plan, keys } = this.widen(input);
    // A window keeps the order that its input had among equal rows, so an ORDER BY below still holds.
    const numbered = numberRows(plan, references(keys));
    const row = reference(numbered.calls[0].column);
    return {
      plan: filter(numbered, [test('>', row, constant(offset, INT)), test('<=', row, constant(offset + count, INT))]),
      keys,
    };
  }

  private unsupported(what: string): SkepError {
    return new SkepError(`A subquery that uses the outer query's columns inside a ${what} is not supported.`, this.at);
  }
}

/** The right side and the conditions for joining a subquery to `outer`. */
export function decorrelate(subquery: Plan, outer: Plan, at: Span): Joinable {
  const used = idsOf(columnsIn(operatorsOf(subquery).flatMap(expressionsOf)));
  const correlated = columnsOf(outer).filter(({ id }) => used.has(id));
  const source = pruneColumns(outer, idsOf(correlated));
  if (operatorsOf(source).flatMap(expressionsOf).some(isVolatile)) {
    throw new SkepError(
      'A subquery cannot use columns that depend on a non-deterministic function. Store them in a table first.',
      at,
    );
  }
  const { plan, keys } = new Widener(source, correlated, at).widen(subquery);
  if (operatorsOf(plan).length > MAX_OPERATORS) {
    throw new SkepError(
      `This correlated subquery needs more steps than the limit of ${MAX_OPERATORS}. Store a part of the query in a temporary table.`,
      at,
    );
  }
  return { right: plan, conditions: sameKeys(correlated, keys) };
}
