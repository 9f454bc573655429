import { type ArrayType, type Call, type HiveType, t } from '@skep/core';

export const anyArray = t.array(t.any);
export const anyMap = t.map(t.any, t.any);

/** The type of the items of the first argument, which is an array. */
export function elementType({ types }: Call): HiveType {
  return (types[0] as ArrayType).element;
}
