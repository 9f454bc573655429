import { reference } from '../../plan/expression.js';
import type { Window, WindowCall } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { createAccumulator } from '../aggregate/create.js';
import { inBatches } from '../batches.js';
import type { Runtime } from '../runtime.js';
import { frameAggregate } from './frame-aggregate.js';
import { type WindowEvaluator, windowFunctions } from './functions.js';
import { RowLayout, sameKeys } from './layout.js';
import { Partition } from './partition.js';

async function evaluatorFor(call: WindowCall, layout: RowLayout, runtime: Runtime): Promise<WindowEvaluator> {
  const own = call.own ? windowFunctions.get(call.name) : undefined;
  if (own !== undefined)
    return own.evaluator(
      call,
      call.args.map((arg) => layout.indexOf(arg)),
    );
  const accumulator = await createAccumulator(call, runtime);
  return frameAggregate(
    call,
    accumulator,
    accumulator.args.map((arg) => layout.indexOf(arg)),
    runtime,
  );
}

/** Sorts the rows by partition and order, and then works on one partition at a time. */
export async function* windowRows(
  { input, partitionBy, orderBy, calls }: Window,
  runtime: Runtime,
): AsyncGenerator<Row[]> {
  const layout = new RowLayout(input);
  const sortKeys = [...partitionBy.map((value) => ({ value, descending: false, nullsFirst: false })), ...orderBy];
  const rowKeys = sortKeys.map((key) => layout.keyOf(key));
  const orderKeys = rowKeys.slice(partitionBy.length);
  const evaluators: WindowEvaluator[] = [];
  for (const call of calls) evaluators.push(await evaluatorFor(call, layout, runtime));
  const [samePartition, arePeers] = [rowKeys.slice(0, partitionBy.length), orderKeys].map(sameKeys);
  const wide = layout.plan;
  const keys = sortKeys.map((key, i) => ({ ...key, value: reference(columnsOf(wide)[rowKeys[i].index]) }));
  const width = columnsOf(input).length;

  function* finished(partitions: readonly Row[][]): Generator<Row> {
    for (const rows of partitions) {
      const partition = new Partition(rows, orderKeys, arePeers);
      const results = evaluators.map((evaluator) => evaluator(partition));
      for (let i = 0; i < rows.length; i++) {
        const row = rows[i].slice(0, width);
        for (const result of results) row.push(result(i));
        yield row;
      }
    }
  }

  let current: Row[] = [];
  for await (const batch of runtime.execute(keys.length === 0 ? wide : { kind: 'sort', input: wide, keys })) {
    const complete: Row[][] = [];
    for (const row of batch) {
      if (current.length > 0 && !samePartition(current[0], row)) {
        complete.push(current);
        current = [];
      }
      current.push(row);
    }
    yield* inBatches(finished(complete));
  }
  if (current.length > 0) yield* inBatches(finished([current]));
}
