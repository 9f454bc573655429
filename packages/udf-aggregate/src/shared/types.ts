import { type HiveType, isIntegerType, isNumericType, isTextType, type Spec, t } from '@skep/core';

/** An argument of any type that passes the test, or a bare NULL, converted to `target`. */
export function numberFrom(label: string, target: Spec<number>, accepts: (type: HiveType) => boolean): Spec<number> {
  return t.matching(label, [target], (type) =>
    type.kind === 'void' || accepts(type) ? target.shape.fixed : undefined,
  );
}

/** Hive's statistics take a timestamp as its seconds. */
function isQuantity(type: HiveType): boolean {
  return isNumericType(type) || type.kind === 'timestamp';
}

export const numeric = numberFrom('double', t.double, isNumericType);
export const wholeNumber = numberFrom('bigint', t.double, isIntegerType);
export const quantity = numberFrom('double', t.double, isQuantity);
export const quantityOrText = numberFrom('double', t.double, (type) => isQuantity(type) || isTextType(type));

/** The arguments of a regression, which has the dependent one first. */
export const point = [quantity.as('y'), quantity.as('x')] as const;
