import { type ArrayType, type ArrayValue, type Call, type HiveType, type StructValue, t } from '@skep/core';

export const anyArray = t.array(t.any);
export const anyMap = t.map(t.any, t.any);
export const arrayOfStructs = t.array(
  t.matching<StructValue>('struct', [t.any], (type) => (type.kind === 'struct' ? type : undefined)),
);

/** The type of the items of the first argument, which is an array. */
export function elementType({ types }: Call): HiveType {
  return (types[0] as ArrayType).element;
}

/** A result of the first argument's type. */
export const sameArray = t.computed<ArrayValue>('array', ({ types }) => types[0]);

export const arrayItem = t.computed('any', elementType);
