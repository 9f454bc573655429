import { encodeUtf8, t } from '@skep/core';

export type Data = string | Uint8Array;

export const textOrBytes = t.oneOf(t.string, t.binary);

/** The same for the functions in which Hive does not convert numbers and dates. */
export const onlyTextOrBytes = t.oneOf(t.text, t.binary);

const SCRATCH_SIZE = 4096;
let scratch: Uint8Array | undefined;
let encoder: InstanceType<typeof TextEncoder> | undefined;

/** A binary, or a text as UTF-8. Short texts share one buffer, so the bytes hold only until the next call. */
export function borrowBytes(data: Data): Uint8Array {
  if (typeof data !== 'string') return data;
  if (data.length * 3 > SCRATCH_SIZE) return encodeUtf8(data);
  scratch ??= new Uint8Array(SCRATCH_SIZE);
  encoder ??= new TextEncoder();
  return scratch.subarray(0, encoder.encodeInto(data, scratch).written);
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
