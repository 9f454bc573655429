import type { Aggregate, Piece, Plan, Sort } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import { aggregatePartially, type PartialGroups } from '../aggregate/partial.js';
import { emitStoreRow, PieceWriter } from '../exchange/stored-rows.js';
import type { Runtime } from '../runtime.js';
import { makeRuns, type Run } from '../sort/runs.js';

async function storeRows(plan: Plan, runtime: Runtime): Promise<Piece[]> {
  const rows = new PieceWriter(runtime.store);
  for await (const _ of runtime.feed(plan, (loop) => emitStoreRow(loop.ref(rows), columnsOf(plan), loop)));
  return rows.finish();
}

export interface TaskResults {
  readonly aggregate: PartialGroups;
  readonly sort: readonly Run[];
  readonly rows: readonly Piece[];
}

export type TaskKind = keyof TaskResults;

/** What a thread can do with its share of a plan's input. */
export const TASKS: { readonly [Kind in TaskKind]: (plan: Plan, runtime: Runtime) => Promise<TaskResults[Kind]> } = {
  aggregate: (plan, runtime) => aggregatePartially(plan as Aggregate, runtime),
  sort: (plan, runtime) => makeRuns(plan as Sort, runtime),
  rows: storeRows,
};

export function piecesOf(result: TaskResults[TaskKind]): Piece[] {
  if ('whole' in result) return [result.whole];
  return ('partitions' in result ? result.partitions : result).flat();
}
