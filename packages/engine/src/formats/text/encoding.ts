import { isAscii, isUtf8, transcode } from 'node:buffer';
import { SkepError } from '../../errors.js';
import type { TextOptions } from '../format.js';
import { countLines, LF } from './lines.js';

export interface DecodedText {
  readonly text: string;
  /** `codes[i] === text.charCodeAt(i)`. A loop reads these faster than it does the text. */
  readonly codes: Uint8Array | Uint16Array;
}

/** Gives undefined for bytes that are not of the encoding. */
export type Decoder = (bytes: Buffer) => DecodedText | undefined;

/** To the web, and so to TextDecoder, these names mean windows-1252. To Java, each byte is its own character. */
const LATIN_1 = /^(?:iso[-_]?8859[-_]1|latin-?1)$/i;

/** The encoding's name in the WHATWG standard, or `latin1`. */
export function standardName(encoding: string): string {
  if (LATIN_1.test(encoding)) return 'latin1';
  const name = new TextDecoder(encoding).encoding;
  // Node's own GBK decoder lets invalid bytes through; the standard makes it the same as this superset's.
  return name === 'gbk' ? 'gb18030' : name;
}

export function checkEncoding(encoding: string): string {
  try {
    standardName(encoding);
    return encoding;
  } catch {
    throw new SkepError(`Unknown encoding "${encoding}". Use a name such as UTF-8, GBK, Big5 or ISO-8859-1.`);
  }
}

/** In UTF-16, a line cannot be found before the text is decoded. */
export function isUtf16(encoding: string): boolean {
  return standardName(encoding).startsWith('utf-16');
}

/** Whether no surrogate lacks its other half. Node 20 has the method; the types of ES2023 do not. */
export function isWellFormed(text: string): boolean {
  return (text as string & { isWellFormed(): boolean }).isWellFormed();
}

function unitsOf(utf16: Buffer): Uint16Array {
  return new Uint16Array(utf16.buffer, utf16.byteOffset, utf16.length / 2);
}

export function withCodes(text: string): DecodedText {
  return { text, codes: unitsOf(Buffer.from(text, 'utf16le')) };
}

function decodeLatin1(bytes: Buffer): DecodedText {
  return { text: bytes.toString('latin1'), codes: bytes };
}

/** Several times faster than `toString('utf8')`, and it gives the codes too. */
export function decodeValidUtf8(bytes: Buffer): DecodedText {
  if (isAscii(bytes)) return decodeLatin1(bytes);
  const utf16 = transcode(bytes, 'utf8', 'utf16le');
  return { text: utf16.toString('utf16le'), codes: unitsOf(utf16) };
}

/** For whole lines of text. */
export function decoderOf(encoding: string, replaceInvalid = false): Decoder {
  const name = standardName(encoding);
  if (name === 'latin1') return decodeLatin1;
  const decoder = new TextDecoder(name, { fatal: !replaceInvalid, ignoreBOM: true });
  const keepsAscii = !/^(?:utf-16|iso-2022)/.test(name);
  return (bytes) => {
    if (keepsAscii && isAscii(bytes)) return decodeLatin1(bytes);
    if (name === 'utf-8' && isUtf8(bytes)) return decodeValidUtf8(bytes);
    try {
      // Unless it streams, Node 20 decodes windows-1252 as ISO-8859-1.
      return withCodes(decoder.decode(bytes, { stream: true }) + decoder.decode());
    } catch {
      return undefined;
    }
  };
}

/** How many lines come before the first one that is not of the encoding. */
export function validLines(bytes: Buffer, encoding: string): number {
  const decode = decoderOf(encoding);
  let start = 0;
  while (start < bytes.length) {
    const end = bytes.indexOf(LF, start) + 1 || bytes.length;
    if (decode(bytes.subarray(start, end)) === undefined) break;
    start = end;
  }
  return countLines(bytes.subarray(0, start));
}

export function invalidBytes(path: string, line: number, { encoding, inferred }: TextOptions): SkepError {
  const [name, replace] = inferred
    ? ['an option such as encoding=GBK or encoding=UTF-16', 'invalid=replace']
    : ["a table property such as 'serialization.encoding'='GBK'", "'skep.invalid.bytes'='replace'"];
  return new SkepError(
    `${path} line ${line} is not valid ${encoding}. Give the file's encoding with ${name}, or allow replacement characters with ${replace}.`,
  );
}
