import { assign, extend, keepColumns } from '../../plan/build.js';
import { reference } from '../../plan/expression.js';
import type { Assignment, Plan, Window } from '../../plan/plan.js';
import { columnsOf, mapExpressions } from '../../plan/plan-tools.js';
import type { Runtime } from '../runtime.js';
import { gatherRuns } from '../sort/merge.js';

/** Computes what a window needs of each row, and sorts the rows by partition and order. It adds columns. */
export async function sortedWindow(window: Window, runtime: Runtime): Promise<Window> {
  if (window.sorted) return window;
  const extras: Assignment[] = [];
  const plain = mapExpressions(window, (value) => {
    if (value.kind === 'column' || value.kind === 'constant') return value;
    extras.push(assign(value));
    return reference(extras[extras.length - 1].column);
  }) as Window;
  const input = extend(window.input, extras);
  const partitionKeys = plain.partitionBy.map((value) => ({ value, descending: false, nullsFirst: false }));
  const sort = {
    kind: 'sort',
    input,
    keys: [...partitionKeys, ...plain.orderBy],
    groupKeys: partitionKeys.length,
  } as const;
  const sorted = sort.keys.length === 0 ? input : gatherRuns(sort, await runtime.collect('sort', sort));
  return { ...plain, input: sorted, sorted: true };
}

/** The same with the window's own columns. */
export async function withInputSorted(window: Window, runtime: Runtime): Promise<Plan> {
  return keepColumns(await sortedWindow(window, runtime), columnsOf(window));
}
