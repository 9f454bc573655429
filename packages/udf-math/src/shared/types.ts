import { type Decimal, type Spec, t } from '@skep/core';

export type Numeric = number | bigint | Decimal;

/** A result of the first argument's type. */
export function likeFirst<T>(label: string): Spec<T> {
  return t.computed<T>(label, ({ types }) => types[0]);
}
