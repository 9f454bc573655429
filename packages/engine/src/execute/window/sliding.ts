import type { Value } from '@skep/core';
import type { Walker } from './cursor.js';
import type { FrameEdges } from './frame.js';
import type { Running } from './running.js';

/** Adding about this many rows costs as much as a merge. */
const STRIDE = 64;

/**
 * A moving frame, at a cost that does not grow with its width. A pivot cuts it in two: `tail` takes the rows that enter
 * after the pivot, and for those before it there is a partial from every STRIDE-th row on. When the frame's start
 * passes the pivot, that jumps to the frame's end.
 */
export function sliding(whole: Running, tail: Running, frame: FrameEdges): Walker {
  let [low, high, pivot, tailEnd] = [0, 0, 0, 0];
  let beforePivot: unknown[] = [];
  let result: Value = null;
  return (cursor) => {
    const { partition, index } = cursor;
    const [start, end] = [frame.start(cursor), frame.end(cursor)];
    if (index === 0) pivot = -1;
    else if (start === low && end === high) return result;
    [low, high] = [start, end];

    const isWide = end - start > STRIDE;
    if (isWide && start > pivot) {
      whole.restart();
      beforePivot = [];
      for (let at = end; at >= start; at--) {
        if (at < end) whole.add(partition.row(at));
        if ((end - at) % STRIDE === 0) beforePivot.push(whole.partial());
      }
      tail.restart();
      pivot = tailEnd = end;
    }
    const strides = Math.floor((pivot - start) / STRIDE);
    whole.restart();
    for (let at = start; at < (isWide ? pivot - strides * STRIDE : end); at++) whole.add(partition.row(at));
    if (isWide) {
      while (tailEnd < end) tail.add(partition.row(tailEnd++));
      whole.merge(beforePivot[strides]);
      whole.merge(tail.partial());
    }
    result = whole.result();
    return result;
  };
}
