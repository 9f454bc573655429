import { fromUnits } from '../bytes.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const PAD = 61;

export function toBase64(bytes: Uint8Array): string {
  const units = new Array<number>(4 * Math.ceil(bytes.length / 3));
  for (let i = 0, at = 0; i < bytes.length; i += 3) {
    const left = bytes.length - i;
    const group = (bytes[i] << 16) | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
    units[at++] = ALPHABET.charCodeAt(group >> 18);
    units[at++] = ALPHABET.charCodeAt((group >> 12) & 63);
    units[at++] = left > 1 ? ALPHABET.charCodeAt((group >> 6) & 63) : PAD;
    units[at++] = left > 2 ? ALPHABET.charCodeAt(group & 63) : PAD;
  }
  return fromUnits(units);
}

let values: Int8Array | undefined;

function digitValue(code: number): number {
  const digit = String.fromCharCode(code);
  return ALPHABET.indexOf(digit === '-' ? '+' : digit === '_' ? '/' : digit);
}

/** As lax as Hive, where `atob` is not: it takes the URL-safe alphabet too, skips other characters and stops at `=`. */
export function fromBase64(text: string): Uint8Array {
  values ??= Int8Array.from({ length: 128 }, (_, code) => digitValue(code));
  const padding = text.indexOf('=');
  const end = padding < 0 ? text.length : padding;
  const bytes = new Uint8Array(Math.floor((end * 3) / 4));
  let length = 0;
  for (let i = 0, group = 0, bits = 0; i < end; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 127 || values[unit] < 0) continue;
    group = (group << 6) | values[unit];
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes[length++] = group >> bits;
    }
  }
  return length === bytes.length ? bytes : bytes.slice(0, length);
}
