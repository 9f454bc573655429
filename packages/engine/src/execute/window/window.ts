import { passThrough, project } from '../../plan/build.js';
import { constant } from '../../plan/expression.js';
import type { Window, WindowCall } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { pipelineOf } from '../pipeline.js';
import { RowBatch } from '../row-batch.js';
import { BATCH_ROWS, type Runtime } from '../runtime.js';
import { type Origin, rowFeeder, type Share } from '../stage.js';
import { Cursor, type Walker } from './cursor.js';
import { frameEdges } from './frame.js';
import { frameAggregate } from './frame-aggregate.js';
import { windowFunctions } from './functions.js';
import { RowLayout } from './layout.js';
import { Partition } from './partition.js';
import { sortedWindow } from './sorted.js';

async function walkerFor(call: WindowCall, window: Window, layout: RowLayout, runtime: Runtime): Promise<Walker> {
  const frame = frameEdges(call.frame, window.orderBy, layout);
  const own = call.own ? windowFunctions.get(call.name) : undefined;
  const args = call.args.map((arg) => layout.reader(arg));
  return own ? own.walker(call, args, frame) : frameAggregate(call, frame, layout, runtime);
}

/** Works on one partition of the sorted rows at a time. A share of those never cuts through one. */
export async function openWindow(plan: Window, runtime: Runtime): Promise<Origin> {
  const window = await sortedWindow(plan, runtime);
  const { input, partitionBy, orderBy, calls } = window;
  const columns = columnsOf(window);
  const layout = new RowLayout(columns);
  const walkers: Walker[] = [];
  for (const call of calls) walkers.push(await walkerFor(call, window, layout, runtime));
  // Rows are made with room for the results.
  const blanks = calls.map(({ column }) => ({ column, value: constant(null, column.type) }));
  const batch = new RowBatch(columns);
  const read = pipelineOf(project(input, [...passThrough(columnsOf(input)), ...blanks]), batch, runtime);
  const firstResult = columns.length - calls.length;
  const samePartition = layout.sameKeys(partitionBy);
  const partition = new Partition(columns, runtime.store);
  const cursor = new Cursor(partition, layout.sameKeys(orderBy.map(({ value }) => value)));
  let finished: Row[] = [];

  /** Finishes rows from `index` on until there is a batch of them, and gives the index that it reached. */
  function finishFrom(from: number): number {
    let index = from;
    for (; index < partition.length && finished.length < BATCH_ROWS; index++) {
      cursor.moveTo(index);
      for (let i = 0; i < walkers.length; i++) cursor.row[firstResult + i] = walkers[i](cursor);
      finished.push(cursor.row);
    }
    return index;
  }

  function* finishPartition(): Generator<Row[]> {
    for (let index = finishFrom(0); finished.length === BATCH_ROWS; index = finishFrom(index)) {
      yield finished;
      finished = [];
    }
    partition.clear();
  }

  function* take(rows: readonly Row[]): Generator<Row[]> {
    for (const row of rows) {
      if (partition.length > 0 && !samePartition(partition.row(partition.length - 1), row)) yield* finishPartition();
      partition.add(row);
    }
  }

  async function* batches(share: Share): AsyncGenerator<Row[]> {
    for await (const _ of read([share])) yield* take(batch.take());
    yield* finishPartition();
    yield finished.splice(0);
  }

  const feeds = rowFeeder(columns);
  return (share) => feeds(batches(share));
}
