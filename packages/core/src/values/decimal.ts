import { TAG, TaggedValue } from './tag.js';

export type Rounding = 'half-up' | 'half-even' | 'down' | 'floor' | 'ceiling';

const NUMERAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;
/** Past any double and any decimal type, and small enough that `1e999999999` cannot exhaust memory. */
const MAX_EXPONENT = 1000;
const MAX_EXACT_DOUBLE = 2n ** 53n;
const powersOfTen: bigint[] = [];

function powerOfTen(exponent: number): bigint {
  powersOfTen[exponent] ??= 10n ** BigInt(exponent);
  return powersOfTen[exponent];
}

function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

function divideRounding(dividend: bigint, divisor: bigint, rounding: Rounding): bigint {
  const quotient = dividend / divisor;
  const remainder = dividend - quotient * divisor;
  if (remainder === 0n || rounding === 'down') return quotient;
  const negative = dividend < 0n !== divisor < 0n;
  const away = negative ? quotient - 1n : quotient + 1n;
  if (rounding === 'floor') return negative ? away : quotient;
  if (rounding === 'ceiling') return negative ? quotient : away;
  const pastHalf = 2n * magnitude(remainder) - magnitude(divisor);
  if (pastHalf === 0n && rounding === 'half-even') return quotient % 2n === 0n ? quotient : away;
  return pastHalf >= 0n ? away : quotient;
}

/** An exact decimal number: `unscaled` × 10^-`scale`. A column's values all have the scale of its type. */
export class Decimal extends TaggedValue {
  constructor(
    readonly unscaled: bigint,
    readonly scale: number,
  ) {
    super();
  }

  get [TAG](): 'decimal' {
    return 'decimal';
  }

  /** Reads `12.50` or `-1e3`, keeping every digit. NULL for anything else. */
  static parse(text: string): Decimal | null {
    const match = NUMERAL.exec(text);
    if (match === null) return null;
    const [, sign, whole, fraction = '', exponent = '0'] = match;
    if ((whole === '' && fraction === '') || Math.abs(Number(exponent)) > MAX_EXPONENT) return null;
    const unscaled = BigInt(sign + whole + fraction);
    const scale = fraction.length - Number(exponent);
    return scale < 0 ? new Decimal(unscaled * powerOfTen(-scale), 0) : new Decimal(unscaled, scale);
  }

  /** Like `parse`, but throws. A `number` counts as the digits that it prints as. */
  static of(value: string | number | bigint): Decimal {
    if (typeof value === 'bigint' || Number.isSafeInteger(value)) return new Decimal(BigInt(value), 0);
    const decimal = Decimal.parse(String(value));
    if (decimal === null) throw new RangeError(`"${value}" is not a decimal number.`);
    return decimal;
  }

  /** The digits needed to write it at its scale. */
  get precision(): number {
    return Math.max(magnitude(this.unscaled).toString().length, this.scale);
  }

  get sign(): -1 | 0 | 1 {
    return this.unscaled < 0n ? -1 : this.unscaled > 0n ? 1 : 0;
  }

  add(other: Decimal): Decimal {
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.widened(scale) + other.widened(scale), scale);
  }

  subtract(other: Decimal): Decimal {
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.widened(scale) - other.widened(scale), scale);
  }

  multiply(other: Decimal): Decimal {
    return new Decimal(this.unscaled * other.unscaled, this.scale + other.scale);
  }

  /** The quotient to `scale` places. NULL when dividing by zero. */
  divide(other: Decimal, scale: number, rounding: Rounding = 'half-up'): Decimal | null {
    if (other.unscaled === 0n) return null;
    const dividend = this.unscaled * powerOfTen(scale + other.scale);
    return new Decimal(divideRounding(dividend, other.unscaled * powerOfTen(this.scale), rounding), scale);
  }

  /** Has the sign of the dividend. NULL when dividing by zero. */
  remainder(other: Decimal): Decimal | null {
    if (other.unscaled === 0n) return null;
    const scale = Math.max(this.scale, other.scale);
    return new Decimal(this.widened(scale) % other.widened(scale), scale);
  }

  negate(): Decimal {
    return new Decimal(-this.unscaled, this.scale);
  }

  abs(): Decimal {
    return this.unscaled < 0n ? this.negate() : this;
  }

  /** Rounds or pads to `places` digits after the point. Negative places round to tens, hundreds and so on. */
  round(places: number, rounding: Rounding = 'half-up'): Decimal {
    if (places === this.scale) return this;
    if (places > this.scale) return new Decimal(this.widened(places), places);
    const rounded = divideRounding(this.unscaled, powerOfTen(this.scale - places), rounding);
    return places < 0 ? new Decimal(rounded * powerOfTen(-places), 0) : new Decimal(rounded, places);
  }

  /** The value as a `decimal(precision, scale)`: rounded half up, or NULL if it is too large. */
  fit(precision: number, scale: number): Decimal | null {
    const rounded = this.round(scale);
    return magnitude(rounded.unscaled) < powerOfTen(precision) ? rounded : null;
  }

  /** The same number with no zeros at the end of its fraction. */
  trimmed(): Decimal {
    let { unscaled, scale } = this;
    for (; scale > 0 && unscaled % 10n === 0n; scale--) unscaled /= 10n;
    return scale === this.scale ? this : new Decimal(unscaled, scale);
  }

  compare(other: Decimal): number {
    const scale = Math.max(this.scale, other.scale);
    const [a, b] = [this.widened(scale), other.widened(scale)];
    return a < b ? -1 : a > b ? 1 : 0;
  }

  equals(other: Decimal): boolean {
    return this.compare(other) === 0;
  }

  /** The whole part. */
  toBigInt(): bigint {
    return this.unscaled / powerOfTen(this.scale);
  }

  /** The nearest double. */
  toNumber(): number {
    // One division of two exact doubles rounds correctly; 10^22 is the last exact power.
    const exact = this.scale <= 22 && magnitude(this.unscaled) <= MAX_EXACT_DOUBLE;
    return exact ? Number(this.unscaled) / Number(powerOfTen(this.scale)) : Number(this.toString());
  }

  toString(): string {
    if (this.scale === 0) return this.unscaled.toString();
    const digits = `${magnitude(this.unscaled)}`.padStart(this.scale + 1, '0');
    return `${this.unscaled < 0n ? '-' : ''}${digits.slice(0, -this.scale)}.${digits.slice(-this.scale)}`;
  }

  private widened(scale: number): bigint {
    return scale === this.scale ? this.unscaled : this.unscaled * powerOfTen(scale - this.scale);
  }
}
