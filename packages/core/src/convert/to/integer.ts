import { type HiveType, type IntegerKind, isFloatingType, isIntegerType } from '../../types/hive-type.js';
import type { Decimal } from '../../values/decimal.js';
import { javaTrim } from '../../values/text.js';
import type { Timestamp } from '../../values/timestamp.js';
import { type CastRule, type Conversion, type Conversions, familyOf, keep } from '../cast-rule.js';
import { doubleToBigint, doubleToInt, INTEGER_BITS, parseBigint, parseInteger } from '../numbers.js';

function wholePart(value: Decimal, bits: number): bigint | null {
  const whole = value.toBigInt();
  return BigInt.asIntN(bits, whole) === whole ? whole : null;
}

const TO_BIGINT: Conversions<bigint> = {
  boolean: BigInt,
  small: BigInt,
  float: doubleToBigint,
  double: doubleToBigint,
  decimal: (value: Decimal) => wholePart(value, 64),
  string: (value: string) => parseBigint(javaTrim(value)),
  timestamp: (value: Timestamp) => BigInt(value.seconds),
  date: () => null,
};

/** As in Java, a wider integer wraps around. A decimal, a text or a timestamp that is out of range gives NULL. */
function toSmallInteger(from: HiveType, to: IntegerKind): Conversion | undefined {
  const bits = INTEGER_BITS[to];
  const wrap = (value: number): number => (value << (32 - bits)) >> (32 - bits);
  if (isFloatingType(from)) return (value: number) => wrap(doubleToInt(value));
  const conversions: Conversions<number> = {
    boolean: Number,
    small: INTEGER_BITS[from.kind as IntegerKind] < bits ? keep : wrap,
    bigint: (value: bigint) => Number(BigInt.asIntN(bits, value)),
    decimal: (value: Decimal) => (wholePart(value, bits) === null ? null : Number(value.toBigInt())),
    string: (value: string) => parseInteger(javaTrim(value), bits),
    timestamp: ({ seconds }: Timestamp) => (wrap(seconds) === seconds ? seconds : null),
    date: () => null,
  };
  return conversions[familyOf(from)];
}

export const toInteger: CastRule = (from, to) => {
  if (to.kind === 'bigint') return TO_BIGINT[familyOf(from)];
  return isIntegerType(to) ? toSmallInteger(from, to.kind as IntegerKind) : undefined;
};
