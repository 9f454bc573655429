import type { Value } from '@skep/core';
import type { WindowCall } from '../../plan/plan.js';
import type { Functions } from '../runtime.js';
import type { Walker } from './cursor.js';
import type { FrameEdges } from './frame.js';
import type { RowLayout } from './layout.js';
import { type Running, running } from './running.js';
import { sliding } from './sliding.js';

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
  const create = (): Promise<Running> => running(call, layout, functions);
  // Only the engine's own aggregates are known not to mind the order of rows.
  if (!call.own || !Number.isFinite(call.frame.start)) return forwards(await create(), frame);
  if (call.frame.end === Number.POSITIVE_INFINITY) return backwards(await create(), frame);
  return call.distinct ? forwards(await create(), frame) : sliding(await create(), await create(), frame);
}
