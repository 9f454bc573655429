import type { Functions } from '../execute/runtime.js';
import { keepColumns } from '../plan/build.js';
import { idsOf, isVolatile } from '../plan/expression-tools.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, expressionsOf, mapInputs } from '../plan/plan-tools.js';
import { provideFileNames } from './file-names.js';
import { pruneColumns } from './prune-columns.js';
import { pushFilters } from './push-filters.js';

/** Computes a select list only for the rows that LIMIT lets through, and tells a sort how few rows are wanted. */
function pushLimits(plan: Plan): Plan {
  if (plan.kind !== 'limit') return mapInputs(plan, pushLimits);
  const { input, offset, count } = plan;
  if (input.kind === 'project' && (offset === 0 || !expressionsOf(input).some(isVolatile))) {
    return { ...input, input: pushLimits({ ...plan, input: input.input }) };
  }
  return { ...plan, input: pushLimits(input.kind === 'sort' ? { ...input, top: offset + count } : input) };
}

/** Drops projections that only pick columns, where nothing above depends on which columns there are. */
function tidy(plan: Plan): Plan {
  const tidied = mapInputs(plan, tidy);
  if (tidied.kind !== 'project' && tidied.kind !== 'aggregate') return tidied;
  const { input } = tidied;
  const onlyPicks =
    input.kind === 'project' &&
    input.assignments.every(({ column, value }) => value.kind === 'column' && value.id === column.id);
  return onlyPicks ? { ...tidied, input: input.input } : tidied;
}

export function optimize(plan: Plan, functions: Functions): Plan {
  const columns = columnsOf(plan);
  const pruned = pruneColumns(pushLimits(pushFilters(plan, functions)), idsOf(columns));
  return tidy(keepColumns(provideFileNames(pruned), columns));
}
