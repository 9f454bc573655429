import { type ArrayValue, comparator, type HiveType, isFloatingType, isOwnIdentity, type Value } from '@skep/core';

type Equals = (item: Value, value: Value) => boolean;

/** JavaScript's `===` is right for all that are not objects, but for NaN. */
function isNative(type: HiveType): boolean {
  return isOwnIdentity(type) && !isFloatingType(type);
}

/** Tests an item against a value that is not NULL. */
export function equality(type: HiveType): Equals {
  if (isNative(type)) return (item, value) => item === value;
  const compare = comparator(type);
  return (item, value) => item !== null && compare(item, value) === 0;
}

/** Finds the first index of a value that is not NULL, or -1. */
export function searcher(type: HiveType): (array: ArrayValue, value: Value) => number {
  if (isNative(type)) return (array, value) => array.indexOf(value);
  const equals = equality(type);
  return (array, value) => array.findIndex((item) => equals(item, value));
}
