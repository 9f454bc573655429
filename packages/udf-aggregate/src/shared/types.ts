import { DOUBLE, type HiveType, isIntegerType, isNumericType, isTextType, type Spec, t } from '@skep/core';

/** An argument of any type that passes the test, or a bare NULL, converted to `target`. */
export function numberFrom(label: string, target: HiveType, accepts: (type: HiveType) => boolean): Spec<number> {
  return t.matching(label, (type) => (type.kind === 'void' || accepts(type) ? target : undefined));
}

/** Hive's statistics take a timestamp as its seconds. */
export function isQuantity(type: HiveType): boolean {
  return isNumericType(type) || type.kind === 'timestamp';
}

export const numeric = /* @__PURE__ */ numberFrom('double', DOUBLE, isNumericType);
export const wholeNumber = /* @__PURE__ */ numberFrom('bigint', DOUBLE, isIntegerType);
export const quantity = /* @__PURE__ */ numberFrom('double', DOUBLE, isQuantity);
export const quantityOrText = /* @__PURE__ */ numberFrom(
  'double',
  DOUBLE,
  (type) => isQuantity(type) || isTextType(type),
);

/** The arguments of a regression, which has the dependent one first. */
export const point = [quantity.as('y'), quantity.as('x')] as const;
