import {
  type Call,
  Decimal,
  type DecimalType,
  decimalType,
  type HiveType,
  INT,
  INTEGER_BITS,
  type IntegerKind,
  isIntegerType,
  MAX_DECIMAL_PRECISION,
  type Overload,
  overload,
  type Spec,
  t,
} from '@skep/core';
import { clampPlaces, type HalfRounding, roundDouble } from './round-double.js';
import { likeFirst } from './types.js';

type RoundingOverload<T> = Overload<readonly [Spec<T>, Spec<number, 'defaulted'>], T>;

const places = t
  .matching<number>('int', (type) => (isIntegerType(type) || type.kind === 'void' ? INT : undefined))
  .as('places')
  .default(0);

function roundedDecimalType({ types, constants }: Call): DecimalType {
  const { precision, scale } = types[0] as DecimalType;
  const wanted = (constants[1] as number | null) ?? 0;
  // Rounding up can carry into one more digit.
  const whole = precision - scale + (wanted < scale ? 1 : 0);
  const fraction = Math.max(0, Math.min(wanted, MAX_DECIMAL_PRECISION));
  return decimalType(Math.min(whole + fraction, MAX_DECIMAL_PRECISION), fraction);
}

function numberRounder(type: HiveType, rounding: HalfRounding): (x: number, places: number) => number {
  if (!isIntegerType(type)) return (x, places) => roundDouble(x, places, rounding);
  // As in Java, a result past the end of the type wraps around.
  const shift = 32 - INTEGER_BITS[type.kind as IntegerKind];
  return (x, places) => (places >= 0 ? x : (roundDouble(x, places, rounding) << shift) >> shift);
}

/** What round and bround share: everything but the way that a half goes. */
export function roundingOverloads(
  rounding: HalfRounding,
): readonly [RoundingOverload<number>, RoundingOverload<bigint>, RoundingOverload<Decimal>] {
  return [
    overload({
      args: [t.oneOf(t.double, t.float, t.int, t.smallint, t.tinyint).as('x'), places],
      returns: likeFirst<number>('same as x'),
      setup: ({ returns }) => numberRounder(returns, rounding),
    }),
    overload({
      args: [t.bigint.as('x'), places],
      returns: t.bigint,
      evaluate: (x, places) =>
        places >= 0 ? x : BigInt.asIntN(64, Decimal.of(x).round(clampPlaces(places), rounding).unscaled),
    }),
    overload({
      args: [t.decimal().as('x'), places.constant()],
      returns: t.computed<Decimal>('decimal', roundedDecimalType),
      evaluate: (x, places) => x.round(clampPlaces(places), rounding),
    }),
  ];
}
