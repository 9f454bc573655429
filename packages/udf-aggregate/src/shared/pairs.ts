import type { AggregateSteps } from '@skep/core';
import { addSums, addValue, emptySums, mean, type Sums, squaredDeviations } from './spread.js';

interface PairSums {
  readonly x: Sums;
  readonly y: Sums;
  /** Of the distances from the two origins. */
  products: number;
}

/** `xx`, `yy` and `xy` are sums of products of deviations from the means. */
interface Moments {
  readonly count: number;
  readonly meanX: number;
  readonly meanY: number;
  readonly xx: number;
  readonly yy: number;
  readonly xy: number;
}

function addPair(sums: PairSums, y: number, x: number): PairSums {
  sums.products += (x - addValue(sums.x, x).origin) * (y - addValue(sums.y, y).origin);
  return sums;
}

function addPairSums(sums: PairSums, { x, y, products }: PairSums): PairSums {
  if (x.count === 0) return sums;
  const shiftX = x.origin - addSums(sums.x, x).origin;
  const shiftY = y.origin - addSums(sums.y, y).origin;
  sums.products += products + shiftX * y.sum + shiftY * x.sum + x.count * shiftX * shiftY;
  return sums;
}

function moments({ x, y, products }: PairSums): Moments {
  const { count } = x;
  const xy = (count * products - x.sum * y.sum) / count;
  return { count, meanX: mean(x), meanY: mean(y), xx: squaredDeviations(x), yy: squaredDeviations(y), xy };
}

/** The steps of a statistic of (y, x) pairs, which is NULL for no pairs. */
export function pairSteps(
  finish: (moments: Moments) => number | null,
): AggregateSteps<[number, number], number, PairSums> {
  return {
    init: () => ({ x: emptySums(), y: emptySums(), products: 0 }),
    iterate: addPair,
    merge: addPairSums,
    terminate: (sums) => (sums.x.count === 0 ? null : finish(moments(sums))),
  };
}
