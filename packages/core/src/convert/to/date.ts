import type { HiveDate } from '../../values/date.js';
import type { Timestamp } from '../../values/timestamp.js';
import type { ZonedTimestamp } from '../../values/zoned-timestamp.js';
import { type CastRule, type Conversions, familyOf } from '../cast-rule.js';
import { textToDate } from '../text-to-time.js';

const TO_DATE: Conversions<HiveDate> = {
  string: textToDate,
  timestamp: (value: Timestamp) => value.date,
  timestamptz: (value: ZonedTimestamp) => value.local.date,
};

export const toDate: CastRule = (from, to) => (to.kind === 'date' ? TO_DATE[familyOf(from)] : undefined);
