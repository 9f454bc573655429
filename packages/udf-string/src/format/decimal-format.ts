import { Decimal } from '@skep/core';
import { fixedDigits, grouped, isNegative, type Numeric, significantDigits } from './digits.js';
import type { NumberPattern } from './number-pattern.js';

function multiplied(value: Numeric, multiplier: number): Numeric {
  if (multiplier === 1) return value;
  if (typeof value === 'number') return value * multiplier;
  return typeof value === 'bigint' ? value * BigInt(multiplier) : value.multiply(Decimal.of(multiplier));
}

function withoutSpareZeros(digits: string, keep: number): string {
  let end = digits.length;
  while (end > keep && digits.charCodeAt(end - 1) === 48) end--;
  return digits.slice(0, end);
}

function joined(whole: string, fraction: string, { alwaysPoint }: NumberPattern): string {
  return fraction !== '' || alwaysPoint ? `${whole}.${fraction}` : whole;
}

function plain(value: Numeric, pattern: NumberPattern): string {
  const { minWhole, minFraction, maxFraction, groupSize } = pattern;
  const digits = fixedDigits(value, maxFraction, 'half-even');
  const point = maxFraction === 0 ? digits.length : digits.length - maxFraction - 1;
  const fraction = withoutSpareZeros(digits.slice(point + 1), minFraction);
  const whole = digits.slice(digits[0] === '0' && fraction !== '' ? 1 : 0, point).padStart(minWhole, '0');
  return joined(groupSize > 0 ? grouped(whole, groupSize) : whole, fraction, pattern);
}

function scientific(value: Numeric, pattern: NumberPattern): string {
  const { minWhole, maxWhole, minFraction, maxFraction, exponentDigits } = pattern;
  const { digits, exponent } = significantDigits(value, maxWhole + maxFraction, 'half-even');
  const zero = digits[0] === '0';
  // In a pattern such as ##0.#E0, the exponent is a multiple of the number of digits before the point.
  const engineering = maxWhole > 1 && maxWhole > minWhole;
  const wholeCount = engineering ? exponent - Math.floor(exponent / maxWhole) * maxWhole + 1 : minWhole;
  const shown = withoutSpareZeros(digits, Math.max(wholeCount, minWhole + minFraction));
  const power = zero ? 0 : exponent + 1 - wholeCount;
  const mantissa = joined(shown.slice(0, wholeCount), shown.slice(wholeCount), pattern);
  return `${mantissa}E${power < 0 ? '-' : ''}${`${Math.abs(power)}`.padStart(exponentDigits, '0')}`;
}

/** Java's DecimalFormat.format. */
export function formatWithPattern(given: Numeric, pattern: NumberPattern): string {
  if (Number.isNaN(given)) return 'NaN';
  const value = multiplied(given, pattern.multiplier);
  const { prefix, suffix } = isNegative(value) ? pattern.negative : pattern.positive;
  if (typeof value === 'number' && !Number.isFinite(value)) return `${prefix}∞${suffix}`;
  return prefix + (pattern.exponentDigits > 0 ? scientific(value, pattern) : plain(value, pattern)) + suffix;
}
