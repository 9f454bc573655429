import { encodeUtf8 } from '@skep/core';
import { fromUnits } from '../bytes.js';
import { tableEncoder } from './table-encoder.js';

/** Each gives undefined for what it cannot convert. */
export interface Charset {
  encode(text: string): Uint8Array | undefined;
  decode(bytes: Uint8Array): string | undefined;
}

const BYTE_ORDER_MARK = '\ufeff';

function strictDecoder(label: string): Charset['decode'] {
  const decoder = new TextDecoder(label, { fatal: true, ignoreBOM: true });
  return (bytes) => {
    try {
      // Some versions of Node take windows-1252 for Latin-1, except when they stream.
      return label === 'windows-1252' ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes);
    } catch {
      return undefined;
    }
  };
}

/** TextDecoder would take ASCII and Latin-1 for windows-1252. */
function firstCodePoints(count: number): Charset {
  const fits = (codes: number[]): boolean => codes.every((code) => code < count);
  return {
    encode(text) {
      const codes = Array.from(text, (character) => character.charCodeAt(0));
      return fits(codes) ? Uint8Array.from(codes) : undefined;
    },
    decode(bytes) {
      const codes = Array.from(bytes);
      return fits(codes) ? fromUnits(codes) : undefined;
    },
  };
}

function utf16(littleEndian: boolean): Charset {
  return {
    encode(text) {
      const view = new DataView(new ArrayBuffer(2 * text.length));
      for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), littleEndian);
      return new Uint8Array(view.buffer);
    },
    decode: strictDecoder(littleEndian ? 'utf-16le' : 'utf-16be'),
  };
}

/** Writes big-endian after a byte order mark, and reads the order that a mark names. */
function markedUtf16(): Charset {
  const [big, little] = [utf16(false), utf16(true)];
  return {
    encode: (text) => big.encode(text === '' ? '' : BYTE_ORDER_MARK + text),
    decode: (bytes) => (bytes[0] === 0xff && bytes[1] === 0xfe ? little : big).decode(bytes)?.replace(/^\ufeff/, ''),
  };
}

function create(name: string): Charset {
  const key = name.toLowerCase().replace(/[-_]/g, '');
  if (key === 'utf8') return { encode: encodeUtf8, decode: strictDecoder('utf-8') };
  if (key === 'utf16') return markedUtf16();
  if (key === 'utf16be' || key === 'utf16le') return utf16(key === 'utf16le');
  if (key === 'usascii' || key === 'ascii') return firstCodePoints(128);
  if (key === 'iso88591' || key === 'latin1') return firstCodePoints(256);
  const { encoding } = new TextDecoder(name);
  // These would be read as something else than Java reads: a superset, or with shifts that a table cannot hold.
  const borrowed = encoding.startsWith('windows-') && !/^(?:windows|cp)/.test(key);
  if (borrowed || encoding.startsWith('utf-') || encoding === 'iso-2022-jp') throw new RangeError(name);
  // Node's own GBK lacks the euro sign.
  const label = encoding === 'gbk' ? 'gb18030' : encoding;
  let encode: Charset['encode'] | undefined;
  return {
    encode(text) {
      encode ??= tableEncoder(encoding, label);
      return encode(text);
    },
    decode: strictDecoder(label),
  };
}

export function charsetNamed(name: string): Charset {
  try {
    return create(name);
  } catch (cause) {
    const known = 'UTF-8, UTF-16, UTF-16BE, UTF-16LE, US-ASCII, ISO-8859-1, GBK, GB18030, Big5 or Shift_JIS';
    throw new RangeError(`The charset "${name}" is not supported. Try ${known}.`, { cause });
  }
}
