import { isIntervalType, isTextType } from '../../types/hive-type.js';
import { IntervalDayTime, IntervalYearMonth } from '../../values/interval.js';
import type { CastRule } from '../cast-rule.js';

export const toInterval: CastRule = (from, to) => {
  if (!isTextType(from) || !isIntervalType(to)) return undefined;
  return to.kind === 'interval_year_month' ? IntervalYearMonth.parse : IntervalDayTime.parse;
};
