import type { Window, WindowCall } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { createAccumulator } from '../aggregate/create.js';
import { inBatches } from '../batches.js';
import type { Runtime } from '../runtime.js';
import { rowComparator } from '../sort/row-order.js';
import { sortedRows, Widening } from '../sort/sort.js';
import { frameAggregate } from './frame-aggregate.js';
import { type WindowEvaluator, windowFunctions } from './functions.js';
import { Partition } from './partition.js';

async function evaluatorFor(call: WindowCall, widening: Widening, runtime: Runtime): Promise<WindowEvaluator> {
  const own = call.own ? windowFunctions.get(call.name) : undefined;
  if (own !== undefined)
    return own.evaluator(
      call,
      call.args.map((arg) => widening.indexOf(arg)),
    );
  const accumulator = await createAccumulator(call, runtime);
  return frameAggregate(
    call,
    accumulator,
    accumulator.args.map((arg) => widening.indexOf(arg)),
    runtime,
  );
}

/** Sorts the rows by partition and order, and then works on one partition at a time. */
export async function* windowRows(
  { input, partitionBy, orderBy, calls }: Window,
  runtime: Runtime,
): AsyncGenerator<Row[]> {
  const widening = new Widening(input);
  const partitionKeys = partitionBy.map((value) => widening.keyOf({ value, descending: false, nullsFirst: false }));
  const orderKeys = orderBy.map((key) => widening.keyOf(key));
  const evaluators: WindowEvaluator[] = [];
  for (const call of calls) evaluators.push(await evaluatorFor(call, widening, runtime));
  const [comparePartitions, compareOrder] = [partitionKeys, orderKeys].map((keys) => rowComparator(keys, runtime));
  const width = columnsOf(input).length;

  function* finished(partitions: readonly Row[][]): Generator<Row> {
    for (const rows of partitions) {
      const partition = new Partition(rows, orderKeys, compareOrder);
      const results = evaluators.map((evaluator) => evaluator(partition));
      for (let i = 0; i < rows.length; i++) {
        const row = rows[i].slice(0, width);
        for (const result of results) row.push(result(i));
        yield row;
      }
    }
  }

  let current: Row[] = [];
  for await (const batch of sortedRows(widening.plan, [...partitionKeys, ...orderKeys], runtime)) {
    const complete: Row[][] = [];
    for (const row of batch) {
      if (current.length > 0 && comparePartitions(current[0], row) !== 0) {
        complete.push(current);
        current = [];
      }
      current.push(row);
    }
    yield* inBatches(finished(complete));
  }
  if (current.length > 0) yield* inBatches(finished([current]));
}
