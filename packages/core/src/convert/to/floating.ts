import { isFloatingType } from '../../types/hive-type.js';
import { NANOS_PER_SECOND } from '../../values/calendar.js';
import type { Decimal } from '../../values/decimal.js';
import type { Timestamp } from '../../values/timestamp.js';
import { andThen, type CastRule, type Conversions, familyOf, keep } from '../cast-rule.js';
import { parseDouble } from '../numbers.js';

const TO_DOUBLE: Conversions<number> = {
  boolean: Number,
  small: keep,
  bigint: Number,
  float: keep,
  double: keep,
  decimal: (value: Decimal) => value.toNumber(),
  string: parseDouble,
  timestamp: (value: Timestamp) => value.seconds + value.nanos / NANOS_PER_SECOND,
  date: () => null,
};

export const toFloating: CastRule = (from, to) => {
  const toDouble = isFloatingType(to) ? TO_DOUBLE[familyOf(from)] : undefined;
  return to.kind === 'float' ? andThen(toDouble, Math.fround) : toDouble;
};
