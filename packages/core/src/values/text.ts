const SURROGATE = /[\ud800-\udfff]/;
const LOW_SURROGATES = /[\udc00-\udfff]/g;
const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });

const SCRATCH_BYTES = 4096;
const scratch = /* @__PURE__ */ new Uint8Array(SCRATCH_BYTES);

/** A text as UTF-8. Short texts share one buffer, so the bytes hold only until the next text is encoded. */
export function borrowUtf8(text: string): Uint8Array {
  if (text.length * 3 > SCRATCH_BYTES) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** For a short text, copying is several times as fast as `encode`, which asks the system for memory. */
export function encodeUtf8(text: string): Uint8Array {
  if (text.length * 3 > SCRATCH_BYTES) return encoder.encode(text);
  return scratch.slice(0, encoder.encodeInto(text, scratch).written);
}

/** As in Hive, bytes that are not UTF-8 become U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Whether some character takes two UTF-16 units, so that JavaScript's positions are not Hive's. */
export function hasSurrogates(text: string): boolean {
  return SURROGATE.test(text);
}

/** The length in characters. */
export function characterCount(text: string): number {
  // The regex engine gets from one pair to the next faster than a loop over the units does.
  let count = text.length;
  while (LOW_SURROGATES.test(text)) count--;
  return count;
}

/** The UTF-16 offset that lies `characters` characters after the offset `from`, or the end of the text. */
export function characterOffset(text: string, characters: number, from = 0): number {
  let offset = from;
  for (let left = characters; left > 0 && offset < text.length; left--) {
    offset += (text.charCodeAt(offset) & 0xfc00) === 0xd800 ? 2 : 1;
  }
  return Math.min(offset, text.length);
}

/** Java's `trim`: drops spaces and control characters from both ends, but not Unicode's other spaces. */
export function javaTrim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  return text.slice(start, end);
}

export function trimTrailingSpaces(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === 32) end--;
  return text.slice(0, end);
}

/** A copy that shares no memory. In V8, a slice of 13 or more characters keeps the whole of its source alive. */
export function detach(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1);
}
