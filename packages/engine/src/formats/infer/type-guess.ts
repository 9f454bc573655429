import {
  BIGINT,
  BOOLEAN,
  DATE,
  Decimal,
  DOUBLE,
  decimalType,
  type HiveType,
  INT,
  MAX_DECIMAL_PRECISION,
  parseEpochDay,
  STRING,
  TIMESTAMP,
  Timestamp,
} from '@skep/core';

export type Kind = 'number' | 'boolean' | 'date' | 'timestamp' | 'text';

/** The narrowest type of numbers that holds a value. `wide` is an integer past bigint. */
const Size = { int: 0, bigint: 1, wide: 2, fraction: 3 } as const;

/** Every number of this many digits survives being a double. */
const EXACT_DIGITS = 15;
/** With no point and no sign, `12e3` is more likely a code than a number. */
const NUMBER = /^-?(?:(?:0|[1-9]\d*)(?:[eE][+-]\d+)?|(?:0|[1-9]\d*)?\.\d+(?:[eE][+-]?\d+)?)$/;
const NOT_FINITE = /^(?:NaN|-?Infinity)$/;
const BOOLEAN_WORD = /^(?:true|false)$/i;

/** Days that every year has, and the times in them. */
const SURE_DATE =
  '(?:19|2\\d)\\d\\d-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)';
const SURE_TIME = '(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d{1,9})?';
/** So many digits always fit, by Size. */
const SURE_DIGITS = [9, 18, MAX_DECIMAL_PRECISION, MAX_DECIMAL_PRECISION];

function isDigit(code: number): boolean {
  return (code - 48) >>> 0 <= 9;
}

/** `date` or `timestamp` for a text that is exactly one, and otherwise `text`. */
export function timeKind(text: string): Kind {
  if (text[4] !== '-' || text[7] !== '-' || !isDigit(text.charCodeAt(text.length - 1))) return 'text';
  if (text.length === 10) return parseEpochDay(text) === null ? 'text' : 'date';
  return text[16] === ':' && Timestamp.parse(text) !== null ? 'timestamp' : 'text';
}

/** `007` and `+4412345` are text: as numbers, they would lose a character. */
export function kindOf(text: string): Kind {
  const time = timeKind(text);
  if (time !== 'text') return time;
  return NUMBER.test(text) || NOT_FINITE.test(text) ? 'number' : BOOLEAN_WORD.test(text) ? 'boolean' : 'text';
}

/** Whether some digits make a number no greater than `most`. */
function isAtMost(codes: ArrayLike<number>, start: number, end: number, most: string): boolean {
  if (end - start !== most.length) return end - start < most.length;
  let i = 0;
  while (i < most.length && codes[start + i] === most.charCodeAt(i)) i++;
  return i === most.length || codes[start + i] < most.charCodeAt(i);
}

function integerSize(codes: ArrayLike<number>, start: number, end: number): number {
  const isNegative = codes[start] === 45;
  const first = isNegative ? start + 1 : start;
  if (isAtMost(codes, first, end, isNegative ? '2147483648' : '2147483647')) return Size.int;
  return isAtMost(codes, first, end, isNegative ? '9223372036854775808' : '9223372036854775807')
    ? Size.bigint
    : Size.wide;
}

/** The narrowest type that loses none of the values that it has been shown. */
export class TypeGuess {
  /** Undefined until there is a value. */
  kind: Kind | undefined;
  private size: number = Size.int;
  private wholeDigits = 1;
  private scale = 0;
  private fitsDouble = true;

  addKind(kind: Kind): void {
    this.kind = this.kind === undefined || this.kind === kind ? kind : 'text';
  }

  /** The quick way for a plain number. Gives false, and adds nothing, for any other text. */
  addPlainNumber(codes: ArrayLike<number>, start: number, end: number): boolean {
    const first = codes[start] === 45 ? start + 1 : start;
    let point = end;
    // Whether a longer one survives being a double takes time to find out, unless an earlier one did not.
    if (end - first > (this.fitsDouble ? EXACT_DIGITS : MAX_DECIMAL_PRECISION)) return false;
    for (let at = first; at < end; at++) {
      if (isDigit(codes[at])) continue;
      if (codes[at] !== 46 || point !== end || at === end - 1) return false;
      point = at;
    }
    const whole = point - first;
    if (whole <= 0 || (whole > 1 && codes[first] === 48)) return false;
    this.widen(point < end ? Size.fraction : integerSize(codes, start, end), whole, end - point - 1);
    return true;
  }

  addNumber(text: string): void {
    const double = Number(text);
    const point = text.indexOf('.');
    // As programs print a double: the shortest text that gives it back.
    if (point > 0 && String(double) === text && !text.includes('e')) {
      this.widen(Size.fraction, double < 0 ? point - 1 : point, text.length - point - 1);
      return;
    }
    // Past this length, no type but string can hold it, and it would be slow to find that out.
    const exact = text.length > 400 ? null : Decimal.parse(text);
    this.fitsDouble &&= exact === null ? NOT_FINITE.test(text) : Decimal.parse(String(double))?.equals(exact) === true;
    if (exact === null) this.widen(Size.fraction, Number.POSITIVE_INFINITY, 0);
    else if (/[.eE]/.test(text)) this.widen(Size.fraction, exact.precision - exact.scale, exact.scale);
    else this.widen(integerSize(Buffer.from(text), 0, text.length), exact.precision, 0);
  }

  /** For a field of a CSV file. */
  addText(text: string): void {
    const kind = kindOf(text);
    if (kind === 'number') this.addNumber(text);
    else this.addKind(kind);
  }

  merge(other: TypeGuess): void {
    if (other.kind === 'number') this.widen(other.size, other.wholeDigits, other.scale);
    else if (other.kind !== undefined) this.addKind(other.kind);
    this.fitsDouble &&= other.fitsDouble;
  }

  private widen(size: number, wholeDigits: number, scale: number): void {
    if (this.kind !== 'number') this.addKind('number');
    if (size > this.size) this.size = size;
    if (wholeDigits > this.wholeDigits) this.wholeDigits = wholeDigits;
    if (scale > this.scale) this.scale = scale;
  }

  /** Matches only texts that would leave it as it is, and most of those. For any kind but text. */
  get pattern(): string {
    if (this.kind === 'boolean') return 'true|false';
    if (this.kind === 'date') return SURE_DATE;
    if (this.kind === 'timestamp') return `${SURE_DATE} ${SURE_TIME}`;
    if (this.kind !== 'number') return '';
    const whole = Math.min(this.wholeDigits, SURE_DIGITS[this.size]);
    const fraction = this.scale > 0 ? `(?:\\.\\d{1,${this.scale}})?` : '';
    const mayBeInexact = this.fitsDouble && whole + this.scale >= EXACT_DIGITS;
    return `-?${mayBeInexact ? `(?![\\d.]{${EXACT_DIGITS + 1}})` : ''}(?:0|[1-9]\\d{0,${whole - 1}})${fraction}`;
  }

  get type(): HiveType {
    if (this.kind !== 'number')
      return { boolean: BOOLEAN, date: DATE, timestamp: TIMESTAMP, text: STRING }[this.kind ?? 'text'];
    if (this.size <= Size.bigint) return this.size === Size.int ? INT : BIGINT;
    if (this.size === Size.fraction && this.fitsDouble) return DOUBLE;
    const precision = this.wholeDigits + this.scale;
    return precision <= MAX_DECIMAL_PRECISION ? decimalType(precision, this.scale) : STRING;
  }
}
