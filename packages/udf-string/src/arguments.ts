// Hive's string functions differ in what they accept. Most take `t.string`, which also admits numbers and dates.

import { type HiveType, isTextType, type Spec, t } from '@skep/core';

/** Any primitive value, as text. */
export const anyText: Spec<string> = t.string.lenient();

/** The same, except that a char or a varchar keeps its type. */
export const typedText: Spec<string> = t.matching('string', [t.string], (actual): HiveType | undefined =>
  isTextType(actual) ? actual : t.string.shape.admit(actual, true),
);

/** A result of the first argument's type. */
export const sameText: Spec<string> = t.computed('string', ({ types }) => types[0]);
