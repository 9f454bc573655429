// UTF-8, read in place.

/** Up to this many bytes, decoding here is about three times as fast as a call into Node. */
const SHORT_BYTES = 256;

export const SHORT_UNITS = new Uint16Array(SHORT_BYTES);
/** One of each length, as `apply` is quick only on a plain array. */
const lists: number[][] = [];

function lengthOf(lead: number): number {
  return lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

function codePointAt(bytes: Uint8Array, at: number, length: number): number {
  if (length === 1) return bytes[at];
  if (length === 3) return ((bytes[at] & 0x0f) << 12) | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f);
  let point = bytes[at] & (0x7f >> length);
  for (let i = 1; i < length; i++) point = (point << 6) | (bytes[at + i] & 0x3f);
  return point;
}

/**
 * Puts the text in SHORT_UNITS and gives its length. Gives -1 for what is better left to Node: a long text, a character
 * of four bytes, or invalid bytes.
 */
export function decodeUnits(bytes: Uint8Array, start: number, end: number): number {
  if (end - start > SHORT_BYTES) return -1;
  let count = 0;
  for (let at = start | 0; at < end; count++) {
    const lead = bytes[at];
    let point = lead;
    if (lead < 0x80) at += 1;
    else {
      // A byte that continues a character is below 0x40 after this.
      const second = bytes[at + 1] ^ 0x80;
      if (lead >> 4 === 0xe) {
        const third = bytes[at + 2] ^ 0x80;
        point = ((lead & 0x0f) << 12) | (second << 6) | third;
        at += 3;
        if (at > end || (second | third) >= 0x40 || point < 0x800 || point >> 11 === 0x1b) return -1;
      } else {
        point = ((lead & 0x1f) << 6) | second;
        at += 2;
        if (at > end || lead >> 5 !== 6 || second >= 0x40 || point < 0x80) return -1;
      }
    }
    SHORT_UNITS[count] = point;
  }
  return count;
}

/** Gives undefined for what `decodeUnits` leaves to Node. */
export function decodeShortUtf8(bytes: Uint8Array, start: number, end: number): string | undefined {
  const count = decodeUnits(bytes, start, end);
  if (count < 0) return undefined;
  // Most names and places in Chinese are this short, and `apply` would take longer than all the rest.
  if (count === 2) return String.fromCharCode(SHORT_UNITS[0], SHORT_UNITS[1]);
  if (count === 3) return String.fromCharCode(SHORT_UNITS[0], SHORT_UNITS[1], SHORT_UNITS[2]);
  lists[count] ??= Array.from({ length: count }, () => 0);
  const list = lists[count];
  for (let i = 0; i < count; i++) list[i] = SHORT_UNITS[i];
  return String.fromCharCode.apply(null, list);
}

/** For bytes that are known to be valid. */
export function decodeUtf8(bytes: Buffer, start: number, end: number): string {
  return decodeShortUtf8(bytes, start, end) ?? bytes.toString('utf8', start, end);
}

/** Orders valid bytes and a string by code point, as `compareStrings` would. */
export function compareUtf8(bytes: Uint8Array, start: number, end: number, other: string): number {
  let index = 0;
  for (let at = start; at < end; ) {
    if (index === other.length) return 1;
    const length = lengthOf(bytes[at]);
    const unit = other.charCodeAt(index);
    const difference = codePointAt(bytes, at, length) - (unit < 0xd800 ? unit : (other.codePointAt(index) as number));
    if (difference !== 0) return difference;
    at += length;
    index += length === 4 ? 2 : 1;
  }
  return index - other.length;
}

/** Whether each character is one byte, and so can be searched for before a text is decoded. */
export function isAsciiText(text: string): boolean {
  return !/\P{ASCII}/u.test(text);
}
