// Hive's string functions differ in what they accept. Most take `t.string`, which also admits numbers and dates.

import { isPrimitiveType, isTextType, type Spec, STRING, t } from '@skep/core';

/** Any primitive value, as text. */
export const anyText: Spec<string> = /* @__PURE__ */ t.string.lenient();

/** The same, except that a char or a varchar keeps its type. */
export const typedText: Spec<string> = /* @__PURE__ */ t.matching('string', (actual) => {
  if (isTextType(actual)) return actual;
  return isPrimitiveType(actual) ? STRING : undefined;
});

/** A result of the first argument's type. */
export const sameText: Spec<string> = /* @__PURE__ */ t.computed('string', ({ types }) => types[0]);
