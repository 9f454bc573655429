import { keepColumns } from '../plan/build.js';
import type { Column } from '../plan/expression.js';
import { columnsIn, idsOf } from '../plan/expression-tools.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, expressionsOf, mapInputs } from '../plan/plan-tools.js';

/** An operator without the outputs that nobody wants, or its input if it then does nothing. */
function trimmed(plan: Plan, wanted: ReadonlySet<number>): Plan {
  const keep = <T extends { readonly column: Column }>(items: readonly T[]): T[] =>
    items.filter(({ column }) => wanted.has(column.id));
  switch (plan.kind) {
    case 'scan':
    case 'values':
    case 'lateral':
      return { ...plan, picks: keep(plan.picks) };
    case 'project':
      return { ...plan, assignments: keep(plan.assignments) };
    case 'aggregate':
      return { ...plan, calls: keep(plan.calls) };
    case 'window':
      return keep(plan.calls).length === 0 ? trimmed(plan.input, wanted) : { ...plan, calls: keep(plan.calls) };
    default:
      return plan;
  }
}

/** Exactly the wanted columns, for operators that hold rows or go by position. */
function narrowed(plan: Plan, columns: readonly Column[]): Plan {
  return keepColumns(pruneColumns(plan, idsOf(columns)), columns);
}

/** Drops whatever is not needed for the wanted columns. The result has them, and may have others. */
export function pruneColumns(whole: Plan, wanted: ReadonlySet<number>): Plan {
  const plan = trimmed(whole, wanted);
  if (plan.kind === 'union') {
    const pick = (columns: readonly Column[]): Column[] => columns.filter((_, i) => wanted.has(plan.columns[i].id));
    return {
      ...plan,
      columns: pick(plan.columns),
      inputs: plan.inputs.map((input) => narrowed(input, pick(columnsOf(input)))),
    };
  }
  if (plan.kind === 'script') return { ...plan, input: narrowed(plan.input, columnsOf(plan.input)) };
  const needed = idsOf(columnsIn(expressionsOf(plan)));
  if (plan.kind !== 'project' && plan.kind !== 'aggregate') for (const id of wanted) needed.add(id);
  const holdsRows = plan.kind === 'sort' || plan.kind === 'window' || plan.kind === 'join' || plan.kind === 'limit';
  return mapInputs(plan, (input) => {
    const columns = columnsOf(input).filter(({ id }) => needed.has(id));
    return holdsRows ? narrowed(input, columns) : pruneColumns(input, idsOf(columns));
  });
}
