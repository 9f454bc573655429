import type { Decimal } from '../../values/decimal.js';
import type { Timestamp } from '../../values/timestamp.js';
import { type CastRule, type Conversions, familyOf } from '../cast-rule.js';

const FALSE_WORDS = /^(?:false|off|no|0|)$/i;

const TO_BOOLEAN: Conversions<boolean> = {
  small: (value: number) => value !== 0,
  bigint: (value: bigint) => value !== 0n,
  float: (value: number) => value !== 0,
  double: (value: number) => value !== 0,
  decimal: (value: Decimal) => value.sign !== 0,
  string: (value: string) => !FALSE_WORDS.test(value),
  timestamp: (value: Timestamp) => value.seconds !== 0 || value.nanos !== 0,
  date: () => null,
};

export const toBoolean: CastRule = (from, to) => (to.kind === 'boolean' ? TO_BOOLEAN[familyOf(from)] : undefined);
