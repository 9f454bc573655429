import {
  type CastContext,
  DATE,
  Decimal,
  type HiveDate,
  type HiveType,
  INT,
  INTERVAL_DAY_TIME,
  INTERVAL_YEAR_MONTH,
  IntervalDayTime,
  IntervalYearMonth,
  isIntegerType,
  isIntervalType,
  isTemporalType,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
  type Timestamp,
  type Value,
  ZonedTimestamp,
} from '@skep/core';
import type { IntervalUnit } from '../parse/expression-syntax.js';
import { constant, type Expression, operation } from '../plan/expression.js';
import { castTo } from './cast.js';
import { type Operator, type Site, wrongTypes } from './operator.js';

function between(a: Timestamp, b: Timestamp): IntervalDayTime {
  return new IntervalDayTime(a.seconds - b.seconds, a.nanos - b.nanos);
}

/** By the kinds of the two operands. */
const SUMS: Readonly<Record<string, (a: never, b: never) => Value>> = {
  'date int': (a: HiveDate, b: number) => a.plusDays(b),
  'date interval_year_month': (a: HiveDate, b: IntervalYearMonth) => a.plusMonths(b.months),
  'timestamp interval_year_month': (a: Timestamp, b: IntervalYearMonth) => a.plusMonths(b.months),
  'timestamp interval_day_time': (a: Timestamp, b: IntervalDayTime) => a.plus(b.seconds, b.nanos),
  'timestamptz interval_year_month': (a: ZonedTimestamp, b: IntervalYearMonth) =>
    ZonedTimestamp.fromLocal(a.local.plusMonths(b.months), a.zone),
  'timestamptz interval_day_time': (a: ZonedTimestamp, b: IntervalDayTime) =>
    new ZonedTimestamp(a.instant.plus(b.seconds, b.nanos), a.zoneId),
  'interval_year_month interval_year_month': (a: IntervalYearMonth, b: IntervalYearMonth) =>
    new IntervalYearMonth(a.months + b.months),
  'interval_day_time interval_day_time': (a: IntervalDayTime, b: IntervalDayTime) =>
    new IntervalDayTime(a.seconds + b.seconds, a.nanos + b.nanos),
};

function bindSum(start: Expression, step: Expression, site: Site): Expression | undefined {
  const { context } = site.environment;
  if (isIntegerType(step.type) && start.type.kind === 'date') {
    return operation('time_plus', [start, castTo(step, INT, context)], DATE);
  }
  const type: HiveType = start.type.kind === 'date' && step.type.kind === 'interval_day_time' ? TIMESTAMP : start.type;
  return `${type.kind} ${step.type.kind}` in SUMS
    ? operation('time_plus', [castTo(start, type, context), step], type)
    : undefined;
}

function bindDifference([left, right]: readonly Expression[], site: Site): Expression | undefined {
  if (isIntervalType(right.type) || isIntegerType(right.type))
    return bindSum(left, operation('negative', [right], right.type), site);
  if (!isTemporalType(left.type) || !isTemporalType(right.type)) return undefined;
  const type = left.type.kind === 'timestamptz' || right.type.kind === 'timestamptz' ? TIMESTAMPTZ : TIMESTAMP;
  return operation(
    'time_between',
    [left, right].map((arg) => castTo(arg, type, site.environment.context)),
    INTERVAL_DAY_TIME,
  );
}

/** Gives undefined when neither operand is a time or an interval. */
export function bindTimeArithmetic(symbol: string, args: readonly Expression[], site: Site): Expression | undefined {
  if (!args.some(({ type }) => isTemporalType(type) || isIntervalType(type))) return undefined;
  const [left, right] = args;
  const sum = symbol === '+' ? (bindSum(left, right, site) ?? bindSum(right, left, site)) : undefined;
  const result = symbol === '-' ? bindDifference(args, site) : sum;
  if (result === undefined) throw wrongTypes(args, site);
  return result;
}

const UNITS: Readonly<Record<string, (count: string) => Value>> = {
  year: (count) => IntervalYearMonth.parse(`${count}-0`),
  month: (count) => (/^[+-]?\d+$/.test(count) ? new IntervalYearMonth(Number(count)) : null),
  day: (count) => wholeUnits(count, 86_400),
  hour: (count) => wholeUnits(count, 3600),
  minute: (count) => wholeUnits(count, 60),
  second(count) {
    const exact = Decimal.parse(count);
    return (
      exact && new IntervalDayTime(Number(exact.toBigInt()), Number(exact.round(9, 'down').unscaled % 1_000_000_000n))
    );
  },
  'year to month': IntervalYearMonth.parse,
  'day to second': IntervalDayTime.parse,
};

function wholeUnits(count: string, seconds: number): IntervalDayTime | null {
  return /^[+-]?\d+$/.test(count) ? new IntervalDayTime(Number(count) * seconds) : null;
}

/** `INTERVAL count unit`, where the count is any number or text. */
export function intervalOf(count: Expression, unit: IntervalUnit, context: CastContext): Expression {
  const type = unit.startsWith('year') || unit === 'month' ? INTERVAL_YEAR_MONTH : INTERVAL_DAY_TIME;
  return operation('interval', [castTo(count, STRING, context), constant(unit, STRING)], type);
}

export const timeOperators: readonly Operator[] = [
  {
    name: 'time_plus',
    compute: ([a, b], { args }, loop) => `${loop.ref(SUMS[`${args[0].type.kind} ${args[1].type.kind}`])}(${a}, ${b})`,
  },
  {
    name: 'time_between',
    compute: (values, { args }, loop) =>
      `${loop.ref(between)}(${values.map((value) => (args[0].type.kind === 'timestamptz' ? `${value}.instant` : value))})`,
  },
  { name: 'interval', compute: ([count, unit], _, loop) => `${loop.ref(UNITS)}[${unit}](${count}.trim())` },
];
