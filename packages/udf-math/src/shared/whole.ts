import {
  type Call,
  type Decimal,
  type DecimalType,
  decimalType,
  doubleToBigint,
  keep,
  MAX_DECIMAL_PRECISION,
  type Overload,
  overload,
  type Spec,
  t,
} from '@skep/core';

type Unary<From, To> = Overload<readonly [Spec<From>], To>;

function wholeDecimalType({ types }: Call): DecimalType {
  const { precision, scale } = types[0] as DecimalType;
  return decimalType(Math.min(precision - scale + 1, MAX_DECIMAL_PRECISION), 0);
}

/** What floor and ceil share: everything but the direction. */
export function wholeOverloads(
  direction: 'floor' | 'ceiling',
): readonly [Unary<number, bigint>, Unary<bigint, bigint>, Unary<Decimal, Decimal>] {
  return [
    overload({
      args: [t.double.as('x')],
      returns: t.bigint,
      evaluate: direction === 'floor' ? (x) => doubleToBigint(Math.floor(x)) : (x) => doubleToBigint(Math.ceil(x)),
    }),
    overload({ args: [t.bigint.as('x')], returns: t.bigint, evaluate: keep }),
    overload({
      args: [t.decimal().as('x')],
      returns: t.computed<Decimal>('decimal', wholeDecimalType),
      evaluate: (x) => x.round(0, direction),
    }),
  ];
}
