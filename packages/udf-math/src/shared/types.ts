import { type Decimal, t } from '@skep/core';

/** A result of the first argument's precision and scale. */
export const sameDecimal = t.computed<Decimal>('decimal', ({ types }) => types[0]);
