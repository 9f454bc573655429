// Sums are taken of the distances from the first value. Plain sums of squares would cancel to noise on values such as
// epoch times, and a running mean would cost a division a row and be inexact on whole numbers.

import type { AggregateSteps } from '@skep/core';

export interface Sums {
  count: number;
  origin: number;
  sum: number;
  squares: number;
}

export function emptySums(): Sums {
  return { count: 0, origin: 0, sum: 0, squares: 0 };
}

export function addValue(sums: Sums, x: number): Sums {
  if (sums.count++ === 0) sums.origin = x;
  const distance = x - sums.origin;
  sums.sum += distance;
  sums.squares += distance * distance;
  return sums;
}

export function addSums(sums: Sums, other: Sums): Sums {
  if (other.count === 0) return sums;
  if (sums.count === 0) return Object.assign(sums, other);
  const shift = other.origin - sums.origin;
  sums.count += other.count;
  sums.sum += other.sum + other.count * shift;
  sums.squares += other.squares + shift * (2 * other.sum + other.count * shift);
  return sums;
}

export function mean({ count, origin, sum }: Sums): number {
  return origin + sum / count;
}

/** The sum of the squared deviations from the mean. */
export function squaredDeviations({ count, sum, squares }: Sums): number {
  return Math.max(0, (count * squares - sum * sum) / count);
}

/** The steps of a measure of spread, which is NULL for no values. */
export function spreadSteps(
  finish: (squaredDeviations: number, count: number) => number | null,
): AggregateSteps<[number], number, Sums> {
  return {
    init: emptySums,
    iterate: addValue,
    merge: addSums,
    terminate: (sums) => (sums.count === 0 ? null : finish(squaredDeviations(sums), sums.count)),
  };
}
