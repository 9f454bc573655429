import type { Value } from '@skep/core';
import type { WindowCall } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import type { Accumulator } from '../aggregate/accumulator.js';
import { createAccumulator } from '../aggregate/create.js';
import { emitWrite } from '../compile/encode.js';
import { newLoop } from '../compile/expression.js';
import { KeyTable } from '../encoding/key-table.js';
import type { Functions } from '../runtime.js';
import { provideFromRow } from '../stage.js';
import type { Walker } from './cursor.js';
import type { FrameEdges } from './frame.js';
import type { RowLayout } from './layout.js';

/** An aggregate of the rows that are added to it. */
interface Running {
  restart(): void;
  add(row: Row): void;
  result(): Value;
}

async function running(
  call: WindowCall,
  accumulator: Accumulator,
  layout: RowLayout,
  functions: Functions,
): Promise<Running> {
  const seen = call.distinct ? new KeyTable() : undefined;
  const loop = newLoop(functions);
  provideFromRow(layout.columns, 'input', loop);
  const values = accumulator.args.map((arg) => loop.pinned(arg));
  if (seen) {
    const known = loop.variable(`${loop.ref(seen)}.size`);
    emitWrite(loop.ref(seen.writer), values, 'key', loop);
    loop.line(`if (${loop.ref(seen)}.intern() < ${known}) return;`);
  }
  accumulator.emitUpdate('0', values, loop);
  return {
    restart() {
      accumulator.open(0);
      seen?.reset();
    },
    add: await loop.compile<Running['add']>(),
    result: () => accumulator.result(0),
  };
}

/** Adds the rows that enter the frame, and starts again when one leaves it. */
function forwards(aggregate: Running, frame: FrameEdges): Walker {
  let [low, high] = [0, 0];
  let result: Value = null;
  return (cursor) => {
    const start = frame.start(cursor);
    const end = frame.end(cursor);
    if (cursor.index === 0 || start > low) {
      aggregate.restart();
      low = high = start;
    } else if (end <= high) return result;
    while (high < end) aggregate.add(cursor.partition.row(high++));
    result = aggregate.result();
    return result;
  };
}

/** A frame that reaches the end of the partition only grows when taken backwards. */
function backwards(aggregate: Running, frame: FrameEdges): Walker {
  let ofLast: Value[] = [];
  return (cursor) => {
    const { partition } = cursor;
    if (cursor.index === 0) {
      aggregate.restart();
      ofLast = [aggregate.result()];
      for (let index = partition.length - 1; index >= 0; index--) {
        aggregate.add(partition.row(index));
        ofLast.push(aggregate.result());
      }
    }
    return ofLast[partition.length - frame.start(cursor)];
  };
}

/** Any aggregate over each row's frame. */
export async function frameAggregate(
  call: WindowCall,
  frame: FrameEdges,
  layout: RowLayout,
  functions: Functions,
): Promise<Walker> {
  const aggregate = await running(call, await createAccumulator(call, functions), layout, functions);
  // Only the engine's own aggregates are known not to mind the order of rows.
  const shrinks = call.own && call.frame.end === Number.POSITIVE_INFINITY && Number.isFinite(call.frame.start);
  return (shrinks ? backwards : forwards)(aggregate, frame);
}
