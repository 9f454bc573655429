import { type ArrayValue, arrayType, t } from '@skep/core';

/** An array of the first argument's values. */
export const arrayOfValues = t.computed<ArrayValue>('array', ({ types }) => arrayType(types[0]));

/** `push(...items)` would overflow the stack on a long list. */
export function appendAll<T>(list: T[], items: readonly T[]): T[] {
  for (const item of items) list.push(item);
  return list;
}
