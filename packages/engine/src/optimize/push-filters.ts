import type { Functions } from '../execute/runtime.js';
import { filter, passThrough } from '../plan/build.js';
import { type Expression, reference } from '../plan/expression.js';
import { columnsIn, conjuncts, isVolatile, movable, nodesOf, substitute } from '../plan/expression-tools.js';
import type { Assignment, Lateral, Plan } from '../plan/plan.js';
import { columnsOf, expressionsOf, mapInputs } from '../plan/plan-tools.js';
import { factored } from './factor.js';
import { type Push, pushIntoJoin } from './joins.js';
import { prunePartitions } from './prune-partitions.js';

/** A condition grows with each computed column that it passes, and doubles where one uses another twice. */
const MAX_SUBSTITUTED_NODES = 60;

/** A user's table function may carry state from row to row, for its `close` step, so it must see them all. */
function isPerRow({ call }: Lateral, functions: Functions): boolean {
  const found = functions.findFunction(call.name);
  return found !== undefined && 'definition' in found && !found.foreign && found.definition.deterministic;
}

/** Moves each condition as close to the data as it can go. */
export function pushFilters(root: Plan, functions: Functions): Plan {
  /** Passes on the conditions that mention only these assignments' columns, in terms of their values. */
  function through(plan: Plan, assignments: readonly Assignment[], predicates: readonly Expression[]): Plan {
    // With fewer rows, a function that counts them or draws random numbers would give other values.
    if (predicates.length === 0 || expressionsOf(plan).some(isVolatile)) return stop(plan, predicates);
    const values = new Map(assignments.map(({ column, value }) => [column.id, value]));
    const fits = (predicate: Expression): boolean => {
      const sources = columnsIn([predicate]).map(({ id }) => values.get(id));
      if (!sources.every((source) => source !== undefined)) return false;
      const computed = sources.filter((source) => source.kind !== 'column');
      const size = nodesOf([predicate, ...computed]).filter((node) => node.kind !== 'constant').length;
      return computed.length === 0 || size <= MAX_SUBSTITUTED_NODES;
    };
    const [moved, kept] = movable(predicates, fits);
    const below = moved.flatMap((predicate) => factored(substitute(predicate, values)));
    return filter(
      mapInputs(plan, (input) => push(input, below)),
      kept,
    );
  }

  function stop(plan: Plan, predicates: readonly Expression[]): Plan {
    return filter(
      mapInputs(plan, (input) => push(input, [])),
      predicates,
    );
  }

  const push: Push = (plan, predicates) => {
    switch (plan.kind) {
      case 'filter':
        return push(plan.input, [...conjuncts(plan.predicate).flatMap(factored), ...predicates]);
      case 'scan':
        return filter(prunePartitions(plan, predicates, functions), predicates);
      case 'join':
        return pushIntoJoin(plan, predicates, push);
      case 'project':
        return through(plan, plan.assignments, predicates);
      case 'aggregate':
        return plan.standingGroups.length === 0 ? through(plan, plan.keys, predicates) : stop(plan, predicates);
      case 'lateral':
        return isPerRow(plan, functions)
          ? through(plan, passThrough(columnsOf(plan.input)), predicates)
          : stop(plan, predicates);
      case 'sort':
      case 'expand':
        return through(plan, passThrough(columnsOf(plan.input)), predicates);
      case 'window':
        return through(plan, passThrough(plan.partitionBy.filter((key) => key.kind === 'column')), predicates);
      case 'union': {
        const [moved, kept] = movable(predicates, () => true);
        const inputs = plan.inputs.map((input) => {
          const values = new Map(columnsOf(input).map((column, i) => [plan.columns[i].id, reference(column)]));
          return push(
            input,
            moved.map((predicate) => substitute(predicate, values)),
          );
        });
        return filter({ ...plan, inputs }, kept);
      }
      default:
        return stop(plan, predicates);
    }
  };
  return push(root, []);
}
