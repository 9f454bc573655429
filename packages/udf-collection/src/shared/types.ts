import { type ArrayType, type ArrayValue, type Call, type HiveType, type StructValue, t } from '@skep/core';

export const anyArray = /* @__PURE__ */ t.array(t.any);
export const anyMap = /* @__PURE__ */ t.map(t.any, t.any);
export const arrayOfStructs = /* @__PURE__ */ t.array(
  /* @__PURE__ */ t.anyMatching<StructValue>('struct', (type) => (type.kind === 'struct' ? type : undefined)),
);

/** The type of the items of the first argument, which is an array. */
export function elementType({ types }: Call): HiveType {
  return (types[0] as ArrayType).element;
}

/** A result of the first argument's type. */
export const sameArray = /* @__PURE__ */ t.computed<ArrayValue>('array', ({ types }) => types[0]);

export const arrayItem = /* @__PURE__ */ t.computed('any', elementType);
