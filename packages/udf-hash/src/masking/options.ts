import { type HiveType, parseInteger, type Value } from '@skep/core';

/** As an option, it leaves that part of the value as it is. */
export const KEEP = -1;

/** A character of '' is kept. */
export interface MaskOptions {
  readonly upper: string;
  readonly lower: string;
  readonly digit: string;
  readonly other: string;
  readonly number: number;
  readonly day: number;
  /** From 0. */
  readonly month: number;
  readonly year: number;
}

export function integerOption(value: Value | undefined, fallback: number): number {
  if (value === undefined || value === null || value === '') return fallback;
  const integer = parseInteger(String(value), 32);
  if (integer === null) throw new RangeError(`A mask needs a whole number, but got "${value}".`);
  return integer;
}

function characterOption(value: Value | undefined, type: HiveType | undefined, fallback: string): string {
  if (value === undefined || value === null || value === '') return fallback;
  const isCode = type?.kind === 'int' || type?.kind === 'bigint' || type?.kind === 'smallint';
  if (isCode) return Number(value) === KEEP ? '' : String.fromCodePoint(Number(value));
  return String.fromCodePoint(String(value).codePointAt(0) as number);
}

/** A number out of range gives way to the default. */
function rangeOption(value: Value | undefined, low: number, high: number, fallback: number, mayKeep: boolean): number {
  const number = integerOption(value, fallback);
  return (number >= low && number <= high) || (mayKeep && number === KEEP) ? number : fallback;
}

export function readOptions(values: readonly (Value | undefined)[], types: readonly HiveType[]): MaskOptions {
  return {
    upper: characterOption(values[0], types[0], 'X'),
    lower: characterOption(values[1], types[1], 'x'),
    digit: characterOption(values[2], types[2], 'n'),
    other: characterOption(values[3], types[3], ''),
    number: rangeOption(values[4], 0, 9, 1, false),
    day: rangeOption(values[5], 1, 31, 1, true),
    month: rangeOption(values[6], 0, 11, 0, true),
    year: integerOption(values[7], 0),
  };
}
