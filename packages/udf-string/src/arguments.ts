// Hive's string functions differ in what they accept. Most take `t.string`, which also admits numbers and dates.

import { type HiveType, isTextType, type Spec, STRING, t } from '@skep/core';

/** A string, char or varchar, and nothing else. */
export const onlyText: Spec<string> = t.matching('string', (actual, lenient) =>
  isTextType(actual) || actual.kind === 'void' ? STRING : lenient ? t.string.shape.admit(actual, true) : undefined,
);

/** Any primitive value, as text. */
export const anyText: Spec<string> = t.string.lenient();

/** The same, except that a char or a varchar keeps its type. */
export const typedText: Spec<string> = t.matching('string', (actual): HiveType | undefined =>
  isTextType(actual) ? actual : t.string.shape.admit(actual, true),
);

/** A result of the first argument's type. */
export const sameText: Spec<string> = t.computed('string', ({ types }) => types[0]);
