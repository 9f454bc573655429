import { comparator, type HiveType, type Identity, identityOf, type Value } from '@skep/core';
import { detacher } from './detacher.js';

export interface Counted<T> {
  readonly value: T;
  count: number;
}

export type Tally<T> = Map<Identity, Counted<T>>;

/** Counts the values of a type exactly. `init`, `terminatePartial` and `merge` are an aggregate's steps. */
export interface Tallying<T> {
  init(): Tally<T>;
  add(tally: Tally<T>, value: T, count: number): Tally<T>;
  terminatePartial(tally: Tally<T>): Counted<T>[];
  merge(tally: Tally<T>, partial: Counted<T>[]): Tally<T>;
  /** The most frequent first, and equally frequent ones in ascending order. */
  top(tally: Tally<T>, k: number): Counted<T>[];
}

export function tallying<T extends Value>(type: HiveType): Tallying<T> {
  const [identity, own, compare] = [identityOf(type), detacher(type), comparator(type)];
  function add(tally: Tally<T>, value: T, count: number): Tally<T> {
    const counted = tally.get(identity(value));
    if (counted === undefined) {
      const kept = own(value);
      return tally.set(identity(kept), { value: kept, count });
    }
    counted.count += count;
    return tally;
  }
  return {
    init: () => new Map(),
    add,
    terminatePartial: (tally) => [...tally.values()],
    merge: (tally, partial) => partial.reduce((sum, { value, count }) => add(sum, value, count), tally),
    top: (tally, k) => [...tally.values()].sort((a, b) => b.count - a.count || compare(a.value, b.value)).slice(0, k),
  };
}
