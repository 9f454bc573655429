import { isAscii } from 'node:buffer';
import { CHUNK_BYTES } from './chunks.js';
import { compareUtf8, decodeUnits, decodeUtf8, SHORT_UNITS } from './utf8.js';

/** As no string is made of a whole chunk, it can be as large as the processor's cache, and far fewer are handed on. */
export const BYTE_CHUNK_BYTES = 480 * 1024;
const CAPACITY = BYTE_CHUNK_BYTES + CHUNK_BYTES;
const HIGH_BITS = 0x8080_8080 | 0;
const ZERO = 0x30;
const INT_DIGITS = 9;
/** So many strings are made one by one before the window is moved to them. */
const FEW_MISSES = 8;

// Rough costs in nanoseconds, to choose between decoding some fields and decoding everything.
const FIELD_COST = 20;
const FIELD_BYTE_COST = 1.4;
const CHUNK_BYTE_COST = 0.7;

/** Takes a text in whichever form is at hand. The first two give false if it is not of that form. */
interface TextWriter {
  ascii(view: DataView, start: number, end: number): boolean;
  wide(units: Uint16Array, count: number): boolean;
  string(text: string): void;
}

/**
 * A chunk of valid UTF-8 that is left as it is: a field is decoded only if a string is needed. One serves a whole scan,
 * since V8 reads an array fastest when it is always the same one.
 */
export class ByteChunk {
  /** With room to read two words from the last byte. */
  readonly codes: Buffer;
  readonly view: DataView;
  length = 0;
  private bytes: Buffer;
  /** Some of the bytes, a character for each, to slice ASCII fields from. Many queries never need any. */
  private window = '';
  private windowStart = 0;
  private misses = 0;
  private isAscii = true;
  private loadedBytes = 0;
  private decodedFields = 0;
  private decodedBytes = 0;

  constructor(private readonly capacity = CAPACITY) {
    this.codes = Buffer.alloc(capacity + 8);
    this.view = new DataView(this.codes.buffer);
    this.bytes = this.codes;
  }

  /** Whether the query has decoded so many fields that it had better get such a chunk all decoded. */
  isBetterDecoded(bytes: Buffer): boolean {
    const spent = this.decodedFields * FIELD_COST + this.decodedBytes * FIELD_BYTE_COST;
    return spent > this.loadedBytes * CHUNK_BYTE_COST && !isAscii(bytes);
  }

  /** Gives false if the chunk is too long. */
  load(bytes: Buffer): boolean {
    if (bytes.length > this.capacity) return false;
    this.isAscii = isAscii(bytes);
    if (!this.isAscii) this.loadedBytes += bytes.length;
    this.length = bytes.copy(this.codes);
    this.bytes = bytes;
    this.window = '';
    return true;
  }

  /** The first place from `start` that has this byte, or -1. */
  indexOf(byte: number, start: number): number {
    const offset = start - this.windowStart;
    const found =
      offset >= 0 && offset < this.window.length ? this.window.indexOf(String.fromCharCode(byte), offset) : -1;
    return found >= 0 ? this.windowStart + found : this.bytes.indexOf(byte, start);
  }

  string(start: number, end: number): string {
    if (!this.isAscii && !this.isAsciiBetween(start, end)) return this.decoded(start, end);
    const { window, windowStart } = this;
    return start >= windowStart && end - windowStart <= window.length
      ? window.slice(start - windowStart, end - windowStart)
      : this.outsideWindow(start, end);
  }

  /** The value of a few digits, or -1 for any other text. */
  digits(start: number, end: number): number {
    if (end <= start || end - start > INT_DIGITS) return -1;
    let value = 0;
    for (let at = start; at < end; at++) {
      const digit = this.codes[at] - ZERO;
      if (digit >>> 0 > 9) return -1;
      value = (value * 10 + digit) | 0;
    }
    return value;
  }

  compare(start: number, end: number, other: string): number {
    return compareUtf8(this.codes, start, end, other);
  }

  write(writer: TextWriter, start: number, end: number): void {
    if (writer.ascii(this.view, start, end)) return;
    const count = decodeUnits(this.codes, start, end);
    if (count < 0 || !writer.wide(SHORT_UNITS, count)) writer.string(this.decoded(start, end));
  }

  private outsideWindow(start: number, end: number): string {
    if (++this.misses > FEW_MISSES) {
      this.misses = 0;
      this.windowStart = start;
      this.window = this.bytes.toString('latin1', start, start + CHUNK_BYTES);
    }
    return decodeUtf8(this.codes, start, end);
  }

  private isAsciiBetween(start: number, end: number): boolean {
    let at = start;
    for (; at + 4 <= end; at += 4) if ((this.view.getInt32(at, true) & HIGH_BITS) !== 0) return false;
    return (this.view.getInt32(at, true) & HIGH_BITS & ~(-1 << ((end - at) << 3))) === 0;
  }

  private decoded(start: number, end: number): string {
    this.decodedFields++;
    this.decodedBytes += end - start;
    return decodeUtf8(this.codes, start, end);
  }
}
