import { SkepError, type Span } from '../../errors.js';

const ESCAPE = /\\(?:u([0-9a-fA-F]{4})|([01][0-7]{2})|([\s\S]))/g;

// \% and \_ keep their backslash for LIKE.
const SIMPLE_ESCAPES = new Map(
  Object.entries({ 0: '\0', b: '\b', n: '\n', r: '\r', t: '\t', Z: '\x1a', '%': '\\%', _: '\\_' }),
);

/** The value of what stands between a string's quotes. Any other escaped character stands for itself, as in Hive. */
export function unescapeString(body: string): string {
  // A script means the same whichever line endings it was saved with.
  return body.replaceAll('\r\n', '\n').replace(ESCAPE, (_, hex?: string, octal?: string, char = '') => {
    if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    return SIMPLE_ESCAPES.get(char) ?? char;
  });
}

/** The value of `_charset 0x...` or `_charset '...'`. */
export function decodeCharsetLiteral(charset: string, bytes: Uint8Array, at: Span): string {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch (cause) {
    const fault = cause instanceof RangeError ? 'is not a known character set' : 'cannot decode these bytes';
    throw new SkepError(`${charset} ${fault}.`, at, { cause });
  }
}
