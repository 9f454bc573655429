import { type Decimal, type HiveType, INT, isNumericType, type Spec, t } from '@skep/core';

export type Numeric = number | bigint | Decimal;

/** A result of the first argument's type. */
export function likeFirst<T>(label: string): Spec<T> {
  return t.computed<T>(label, ({ types }) => types[0]);
}

export function isNumericOrVoid(type: HiveType): boolean {
  return isNumericType(type) || type.kind === 'void';
}

/** A number of any type, which is converted to an int. */
export const truncatedInt = t.matching<number>('int', (type) => (isNumericOrVoid(type) ? INT : undefined));
