import { Decimal } from '../../values/decimal.js';
import type { Timestamp } from '../../values/timestamp.js';
import { andThen, type CastRule, type Conversions, familyOf, keep } from '../cast-rule.js';
import { formatDouble, formatFloat } from '../spell-number.js';

const UNFIT_FOR_DECIMAL = /[^\S ]|e[+-]?0*[1-9]\d\d/i;

/** Reads a decimal as Hive does: only spaces may surround it, and an exponent has at most two digits. */
export function parseDecimal(text: string): Decimal | null {
  return UNFIT_FOR_DECIMAL.test(text) ? null : Decimal.parse(text.trim());
}

const TO_DECIMAL: Conversions<Decimal> = {
  boolean: (value: boolean) => Decimal.of(Number(value)),
  small: Decimal.of,
  bigint: Decimal.of,
  float: (value: number) => parseDecimal(formatFloat(value)),
  double: (value: number) => parseDecimal(formatDouble(value)),
  decimal: keep,
  string: parseDecimal,
  timestamp: (value: Timestamp) => Decimal.of(value.seconds).add(new Decimal(BigInt(value.nanos), 9)),
};

export const toDecimal: CastRule = (from, to) =>
  to.kind === 'decimal' ? andThen(TO_DECIMAL[familyOf(from)], (value) => value.fit(to.precision, to.scale)) : undefined;
