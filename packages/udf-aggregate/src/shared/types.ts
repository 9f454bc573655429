import { DOUBLE, type HiveType, isIntegerType, isNumericType, isTextType, type Spec, t } from '@skep/core';

/** An argument of any type that passes the test, or a bare NULL, converted to a double. */
function numberFrom(label: string, accepts: (type: HiveType) => boolean): Spec<number> {
  return t.matching(label, [t.double], (type) => (type.kind === 'void' || accepts(type) ? DOUBLE : undefined));
}

/** Hive's statistics take a timestamp as its seconds. */
function isQuantity(type: HiveType): boolean {
  return isNumericType(type) || type.kind === 'timestamp';
}

export const numeric = numberFrom('double', isNumericType);
export const wholeNumber = numberFrom('bigint', isIntegerType);
export const quantity = numberFrom('double', isQuantity);
export const quantityOrText = numberFrom('double', (type) => isQuantity(type) || isTextType(type));

/** The arguments of a regression, which has the dependent one first. */
export const point = [quantity.as('y'), quantity.as('x')] as const;
