import { cached } from '@skep/core';

/** NULL for a bad escape, or for bytes that are not in the charset. */
type Decode = (text: string) => string | null;

const ASCII_RUN = /[^\u0080-\uffff]+/g;
const BYTE = /%(.?.?)|./gs;

function byteOf([text, hex]: RegExpExecArray): number {
  if (hex === undefined) return text.charCodeAt(0);
  if (!/^[0-9a-f]{2}$/i.test(hex)) throw new URIError(`${text} is not an escape.`);
  return Number.parseInt(hex, 16);
}

function unescaper(charset: string): (text: string) => string {
  const decoder = new TextDecoder(charset, { fatal: true, ignoreBOM: true });
  if (decoder.encoding === 'utf-8') return decodeURIComponent;
  if (decoder.encoding.startsWith('utf-16')) throw new RangeError('URLs hold ASCII as it is, which UTF-16 does not.');
  // Whole runs, since in GBK and Shift_JIS a character's second byte may be a letter that was left unescaped.
  return (text) => text.replace(ASCII_RUN, (run) => decoder.decode(Uint8Array.from(run.matchAll(BYTE), byteOf)));
}

function decoderOf(charset: string): Decode {
  let unescaped: (text: string) => string;
  try {
    unescaped = unescaper(charset);
  } catch (cause) {
    throw new Error(`URLs cannot be decoded from the charset "${charset}". Try UTF-8, GBK or ISO-8859-1.`, { cause });
  }
  return (text) => {
    const spaced = text.includes('+') ? text.replaceAll('+', ' ') : text;
    try {
      return spaced.includes('%') ? unescaped(spaced) : spaced;
    } catch {
      return null;
    }
  };
}

export const percentDecoder: (charset: string) => Decode = cached(decoderOf);
