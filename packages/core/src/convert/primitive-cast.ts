import {
  type CharType,
  type DecimalType,
  type IntegerKind,
  isFloatingType,
  isTextType,
  type PrimitiveType,
} from '../types/hive-type.js';
import { NANOS_PER_SECOND } from '../values/calendar.js';
import type { HiveDate } from '../values/date.js';
import { Decimal } from '../values/decimal.js';
import { IntervalDayTime, IntervalYearMonth } from '../values/interval.js';
import { characterOffset, encodeUtf8, javaTrim, trimTrailingSpaces } from '../values/text.js';
import type { TimeZone } from '../values/time-zone.js';
import { Timestamp } from '../values/timestamp.js';
import type { Value } from '../values/value.js';
import { ZonedTimestamp } from '../values/zoned-timestamp.js';
import { formatter } from './format.js';
import {
  doubleToBigint,
  doubleToInt,
  INTEGER_BITS,
  parseBigint,
  parseDecimal,
  parseDouble,
  parseInteger,
} from './numbers.js';
import { formatDouble, formatFloat } from './spell-number.js';
import { textToDate, textToTimestamp } from './text-to-time.js';

export interface CastContext {
  readonly timeZone: TimeZone;
}

type Conversion<To extends Value = Value> = (value: never) => To | null;

/** Source types that convert alike. `small` is tinyint to int. */
type Family = Exclude<PrimitiveType['kind'], 'tinyint' | 'smallint' | 'int' | 'char' | 'varchar'> | 'small';
type Conversions<To extends Value = Value> = Partial<Record<Family, Conversion<To>>>;

const FALSE_WORDS = /^(?:false|off|no|0|)$/i;
/** About 285 million years either way; past it, seconds are no longer exact. */
const MAX_SECONDS = Number.MAX_SAFE_INTEGER;

export function keep<T>(value: T): T {
  return value;
}

function familyOf(type: PrimitiveType): Family {
  if (type.kind === 'tinyint' || type.kind === 'smallint' || type.kind === 'int') return 'small';
  return type.kind === 'char' || type.kind === 'varchar' ? 'string' : type.kind;
}

function then<Middle extends Value>(
  first: Conversion<Middle> | undefined,
  second: (value: Middle) => Value,
): Conversion | undefined {
  if (first === undefined || first === keep) return first && second;
  return (value) => {
    const middle = first(value);
    return middle === null ? null : second(middle);
  };
}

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
function toSmallInteger(from: PrimitiveType, to: IntegerKind): Conversion | undefined {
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

function secondsToTimestamp(value: Decimal | null): Timestamp | null {
  if (value === null || Math.abs(value.toNumber()) > MAX_SECONDS) return null;
  const whole = value.round(0, 'floor');
  return new Timestamp(Number(whole.unscaled)).plus(0, Number(value.subtract(whole).round(9).unscaled));
}

function doubleToTimestamp(value: number): Timestamp | null {
  return secondsToTimestamp(Decimal.parse(String(value))?.round(9, 'down') ?? null);
}

/** Integers count milliseconds, while fractional numbers count seconds. A zone after a text is dropped. */
const TO_TIMESTAMP: Conversions<Timestamp> = {
  boolean: (value: boolean) => Timestamp.fromMillis(Number(value)),
  small: Timestamp.fromMillis,
  bigint: (value: bigint) => secondsToTimestamp(new Decimal(value, 3)),
  float: doubleToTimestamp,
  double: doubleToTimestamp,
  decimal: secondsToTimestamp,
  string: textToTimestamp,
  date: (value: HiveDate) => Timestamp.at(value),
  timestamp: keep,
  timestamptz: (value: ZonedTimestamp) => value.local,
};

const TO_DATE: Conversions<HiveDate> = {
  string: textToDate,
  timestamp: (value: Timestamp) => value.date,
  timestamptz: (value: ZonedTimestamp) => value.local.date,
};

function toZonedTimestamp(from: Family, context: CastContext): Conversion | undefined {
  if (from === 'string') return (value: string) => ZonedTimestamp.parse(value, context.timeZone);
  if (from !== 'date' && from !== 'timestamp') return undefined;
  return then(TO_TIMESTAMP[from], (local) => ZonedTimestamp.fromLocal(local, context.timeZone));
}

function toText(from: PrimitiveType): Conversion<string> {
  if (isTextType(from)) return keep;
  return from.kind === 'boolean' ? (value: boolean) => (value ? 'TRUE' : 'FALSE') : formatter(from);
}

/** Cuts a text to a char or varchar's length. */
export function fitText(text: string, type: CharType): string {
  const cut = text.length <= type.length ? text : text.slice(0, characterOffset(text, type.length));
  return type.kind === 'char' ? trimTrailingSpaces(cut) : cut;
}

function toDecimal(from: Family, { precision, scale }: DecimalType): Conversion | undefined {
  return then(TO_DECIMAL[from], (value) => value.fit(precision, scale));
}

export function primitiveCast(from: PrimitiveType, to: PrimitiveType, context: CastContext): Conversion | undefined {
  const family = familyOf(from);
  switch (to.kind) {
    case 'void':
      return undefined;
    case 'boolean':
      return TO_BOOLEAN[family];
    case 'tinyint':
    case 'smallint':
    case 'int':
      return toSmallInteger(from, to.kind);
    case 'bigint':
      return TO_BIGINT[family];
    case 'float':
      return then(TO_DOUBLE[family], Math.fround);
    case 'double':
      return TO_DOUBLE[family];
    case 'decimal':
      return toDecimal(family, to);
    case 'string':
      return toText(from);
    case 'char':
    case 'varchar':
      return then(toText(from), (text) => fitText(text, to));
    case 'binary':
      return family === 'string' ? then(formatter(from), encodeUtf8) : undefined;
    case 'date':
      return TO_DATE[family];
    case 'timestamp':
      return TO_TIMESTAMP[family];
    case 'timestamptz':
      return toZonedTimestamp(family, context);
    case 'interval_year_month':
      return family === 'string' ? IntervalYearMonth.parse : undefined;
    case 'interval_day_time':
      return family === 'string' ? IntervalDayTime.parse : undefined;
  }
}
