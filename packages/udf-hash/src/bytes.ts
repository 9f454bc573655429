import { borrowUtf8, t } from '@skep/core';

export type Data = string | Uint8Array;

export const textOrBytes = t.oneOf(t.string, t.binary);

/** The same for the functions in which Hive does not convert numbers and dates. */
export const onlyTextOrBytes = t.oneOf(t.text, t.binary);

/** A binary, or a text as UTF-8, whose bytes hold only until the next text is encoded. */
export function borrowBytes(data: Data): Uint8Array {
  return typeof data === 'string' ? borrowUtf8(data) : data;
}

/** Few enough for the arguments of one call. */
const BATCH = 8192;

/** The text with these UTF-16 units. */
export function fromUnits(units: readonly number[]): string {
  if (units.length <= BATCH) return String.fromCharCode(...units);
  let text = '';
  for (let start = 0; start < units.length; start += BATCH) text += fromUnits(units.slice(start, start + BATCH));
  return text;
}

export function toHex(bytes: Uint8Array, digits = '0123456789abcdef'): string {
  const units = new Array<number>(2 * bytes.length);
  for (let i = 0; i < bytes.length; i++) {
    units[2 * i] = digits.charCodeAt(bytes[i] >> 4);
    units[2 * i + 1] = digits.charCodeAt(bytes[i] & 15);
  }
  return fromUnits(units);
}
