import {
  type CallSite,
  characterCount,
  formatter,
  HiveDate,
  type HiveType,
  INTEGER_BITS,
  type IntegerKind,
  isIntegerType,
  isTextType,
  isValidDate,
  type PrimitiveValue,
  toEpochDay,
  trimTrailingSpaces,
} from '@skep/core';
import { integerOption, KEEP, type MaskOptions, readOptions } from './options.js';

/** Whether to mask the character or digit at `index`, of `length` in all. */
type Covers = (index: number, length: number) => boolean;

type Masker = (value: PrimitiveValue) => PrimitiveValue | null;

const DEFAULT_COUNT = 4;

function maskOf(character: string, { upper, lower, digit, other }: MaskOptions): string {
  if (character >= '\x80') {
    if (/\p{Lu}/u.test(character)) return upper;
    return /\p{Ll}/u.test(character) ? lower : /\p{Nd}/u.test(character) ? digit : other;
  }
  const code = character.charCodeAt(0);
  if (code >= 97 && code <= 122) return lower;
  return code >= 65 && code <= 90 ? upper : code >= 48 && code <= 57 ? digit : other;
}

function maskText(text: string, covers: Covers, options: MaskOptions): string {
  const length = characterCount(text);
  let masked = '';
  let index = 0;
  for (const character of text) masked += (covers(index++, length) && maskOf(character, options)) || character;
  return masked;
}

function maskInteger(
  value: number | bigint,
  kind: IntegerKind,
  covers: Covers,
  { number }: MaskOptions,
): number | bigint {
  const digits = `${value < 0 ? -value : value}`;
  let masked = value < 0 ? '-' : '';
  for (let i = 0; i < digits.length; i++) masked += covers(i, digits.length) ? number : digits[i];
  // As in Hive, a result too large for its type wraps around.
  if (kind === 'bigint') return BigInt.asIntN(64, BigInt(masked));
  const shift = 32 - INTEGER_BITS[kind];
  return (Number(masked) << shift) >> shift;
}

function maskDate({ civil }: HiveDate, options: MaskOptions): HiveDate {
  const year = options.year === KEEP ? civil.year : options.year;
  const month = options.month === KEEP ? civil.month : options.month + 1;
  const day = options.day === KEEP ? civil.day : options.day;
  if (!isValidDate(year, month, day)) throw new RangeError('A masked date has no such day. Mask the day with 1 to 28.');
  return new HiveDate(toEpochDay(year, month, day));
}

/** Hive masks a char with the spaces that fill it. */
export function textMasker(type: HiveType, change: (text: string) => string): Masker {
  if (type.kind !== 'char') return change as Masker;
  const filled = formatter(type);
  return (value) => trimTrailingSpaces(change(filled(value)));
}

/** `optionsAt` is the place of the first option among the arguments. */
export function masker({ types, constants }: CallSite, optionsAt: number, covers: Covers): Masker {
  const [type] = types;
  const options = readOptions(constants.slice(optionsAt), types.slice(optionsAt));
  if (isTextType(type)) return textMasker(type, (text) => maskText(text, covers, options));
  if (isIntegerType(type)) {
    return (value) => maskInteger(value as number | bigint, type.kind as IntegerKind, covers, options);
  }
  return type.kind === 'date' ? (value) => maskDate(value as HiveDate, options) : () => null;
}

/** For the functions whose second argument is a count. */
export function countedMasker(site: CallSite, covers: (count: number) => Covers): Masker {
  return masker(site, 2, covers(integerOption(site.constants[1], DEFAULT_COUNT)));
}
