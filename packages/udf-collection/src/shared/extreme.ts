import { type ArrayValue, comparator, type HiveType, type Value } from '@skep/core';

/** Finds the largest (1) or smallest (-1) item that is not NULL. */
export function extremeFinder(element: HiveType, direction: 1 | -1): (array: ArrayValue) => Value {
  const compare = comparator(element);
  return (array) => {
    let best: Value = null;
    for (const item of array) if (item !== null && (best === null || direction * compare(item, best) > 0)) best = item;
    return best;
  };
}
