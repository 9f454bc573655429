import { ArgumentError } from '@skep/core';

/** The first, third, fifth... of a list. */
export function firsts<T>(items: readonly T[]): T[] {
  return items.filter((_, i) => i % 2 === 0);
}

/** The second, fourth, sixth... of a list. */
export function seconds<T>(items: readonly T[]): T[] {
  return items.filter((_, i) => i % 2 === 1);
}

export function requirePairs(name: string, pair: string, count: number): void {
  if (count % 2 === 1) throw new ArgumentError(`${name} takes pairs of ${pair}, but the last has no value.`, count - 1);
}
