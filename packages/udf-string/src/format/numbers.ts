// Formatter's numeric conversions.

import { fixedDigits, grouped, isNegative, significantDigits } from './digits.js';
import type { Specifier } from './specifier.js';

function signed(negative: boolean, digits: string, { flags, width }: Specifier, radixMark = ''): string {
  if (flags === '') return (negative ? '-' : '') + radixMark + digits;
  const bracketed = negative && flags.includes('(');
  const plus = flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
  const prefix = (bracketed ? '(' : negative ? '-' : plus) + radixMark;
  const body = (flags.includes(',') && !digits.includes('e') ? grouped(digits, 3) : digits) + (bracketed ? ')' : '');
  return prefix + (flags.includes('0') ? body.padStart(width - prefix.length, '0') : body);
}

/** `%d`, `%o` and `%x`. The last two show a negative number as the bits of its type. */
export function formatInteger(value: number | bigint, bits: number, specifier: Specifier): string {
  const { conversion, flags } = specifier;
  if (conversion === 'd') return signed(value < 0, `${value < 0 ? -value : value}`, specifier);
  const digits = (value < 0 ? BigInt.asUintN(bits, BigInt(value)) : value).toString(conversion === 'x' ? 16 : 8);
  return signed(false, digits, specifier, flags.includes('#') ? (conversion === 'x' ? '0x' : '0') : '');
}

function scientific(value: number, places: number, point: string): string {
  const { digits, exponent } = significantDigits(value, places + 1, 'half-up');
  const power = (exponent < 0 ? '-' : '+') + `${Math.abs(exponent)}`.padStart(2, '0');
  return `${digits[0]}${places > 0 ? '.' : point}${digits.slice(1)}e${power}`;
}

function general(value: number, count: number): string {
  const { exponent } = significantDigits(value, count, 'half-up');
  const isPlain = exponent >= -4 && exponent < count;
  return isPlain ? fixedDigits(value, count - 1 - exponent, 'half-up') : scientific(value, count - 1, '');
}

function hexadecimal(size: number, precision: number | undefined): string {
  const places = Math.max(precision ?? 13, 1);
  let exponent = size === 0 ? 0 : Math.floor(Math.log2(size));
  if (size !== 0 && size < 2 ** exponent) exponent--;
  if (places >= 13) exponent = Math.max(exponent, -1022);
  // Adding and taking away a large number rounds half to even, at the last place wanted.
  const shift = places >= 13 ? 0 : 2 ** (52 - 4 * places);
  const [whole, fraction = '0'] = (size / 2 ** exponent + shift - shift).toString(16).split('.');
  return `${whole}.${fraction.padEnd(precision ?? 0, '0')}p${exponent}`;
}

/** `%e`, `%f`, `%g` and `%a`. */
export function formatFloating(value: number, specifier: Specifier): string {
  if (Number.isNaN(value)) return 'NaN';
  const negative = isNegative(value);
  const { conversion, flags, precision = 6 } = specifier;
  if (!Number.isFinite(value)) return signed(negative, 'Infinity', { ...specifier, flags: flags.replace(/[0,]/g, '') });
  const point = flags.includes('#') ? '.' : '';
  switch (conversion) {
    case 'f':
      return signed(negative, fixedDigits(value, precision, 'half-up') + (precision === 0 ? point : ''), specifier);
    case 'e':
      return signed(negative, scientific(value, precision, point), specifier);
    case 'g':
      return signed(negative, general(value, Math.max(precision, 1)), specifier);
    default:
      return signed(negative, hexadecimal(Math.abs(value), specifier.precision), specifier, '0x');
  }
}
