import type { Awaitable } from '@skep/core';
import type { Aggregate, Piece, Plan, Run, Sort } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import { PartialAggregation, type PartialGroups } from '../aggregate/partial.js';
import { RowStore } from '../exchange/stored-rows.js';
import type { Runtime } from '../runtime.js';
import { RunMaker } from '../sort/runs.js';
import type { Collector } from '../stage.js';

/** What can take all the rows of an `input`, and what it makes of a range of them. */
export interface Collections {
  readonly aggregate: { readonly operator: Aggregate; readonly result: PartialGroups };
  readonly sort: { readonly operator: Sort; readonly result: readonly Run[] };
  readonly store: { readonly operator: { readonly input: Plan }; readonly result: readonly Piece[] };
}

export type CollectorKind = keyof Collections;
export type OperatorOf<Kind extends CollectorKind> = Collections[Kind]['operator'];
export type ResultOf<Kind extends CollectorKind> = Collections[Kind]['result'];

export const COLLECTORS: {
  readonly [Kind in CollectorKind]: (
    operator: OperatorOf<Kind>,
    runtime: Runtime,
  ) => Awaitable<Collector<ResultOf<Kind>>>;
} = {
  aggregate: PartialAggregation.create,
  sort: (sort, runtime) => new RunMaker(sort, runtime),
  store: ({ input }, runtime) => new RowStore(columnsOf(input), runtime.store),
};
