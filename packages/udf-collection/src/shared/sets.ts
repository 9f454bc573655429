import { type ArrayValue, type HiveType, type Identity, identityOf, isOwnIdentity, type Value } from '@skep/core';

/** Up to this length, scanning an array is quicker than building a Set. */
const SHORT = 16;

/** Arrays as sets, in which NULL is an item like any other. Items keep the order of their first sight. */
export interface SetOperations {
  distinct(array: ArrayValue): Value[];
  /** Tests whether the array has an item. */
  membership(array: ArrayValue): (item: Value) => boolean;
}

export function setOperations(element: HiveType): SetOperations {
  const identity = identityOf(element);
  const scannable = isOwnIdentity(element);
  return {
    distinct(array) {
      if (scannable && array.length <= SHORT) {
        const items: Value[] = [];
        for (const item of array) if (!items.includes(item)) items.push(item);
        return items;
      }
      const seen = new Set<Identity>();
      return array.filter((item) => seen.size < seen.add(identity(item)).size);
    },
    membership(array) {
      if (scannable && array.length <= SHORT) return (item) => array.includes(item);
      const members = new Set(array.map(identity));
      return (item) => members.has(identity(item));
    },
  };
}
