// The one lossless encoding of values, as 32-bit words: for hash keys, for threads and for spill files.

import { compact, type Long } from '../../operators/long.js';

/** An integer word that announces something other than a plain integer. The next word says what. */
const ESCAPE = -0x8000_0000;
const NULL_MARK = 0;
const DOUBLE_MARK = 1;
const BIGINT_MARK = 2;
const NULL_LENGTH = -1;
const PAGE_BITS = 15;
const PAGE_BYTES = 2 ** PAGE_BITS;

const doubleBits = new Float64Array(1);
const bigintBits = new BigInt64Array(doubleBits.buffer);
const halves = new Int32Array(doubleBits.buffer);

export class WordWriter {
  words: Int32Array<ArrayBuffer>;
  end = 0;

  constructor(capacity = 256) {
    this.words = new Int32Array(capacity);
  }

  /** Makes room for `count` more words. */
  reserve(count: number): Int32Array {
    if (this.end + count > this.words.length) this.grow(count);
    return this.words;
  }

  word(value: number): void {
    this.reserve(1)[this.end++] = value;
  }

  /** Any number. Equal ones are encoded alike, as keys need: 0 and -0 too. */
  number(value: Long | null): void {
    if (typeof value === 'number' && (value | 0) === value && value !== ESCAPE) this.word(value);
    else this.wideNumber(value);
  }

  /** Like `number`, but keeps the sign of zero. */
  double(value: number | null): void {
    if (value === 0 && 1 / value < 0) this.marked(DOUBLE_MARK, value);
    else this.number(value);
  }

  /** Its length, doubled and plus one if it is wide, and then four characters a word, or two if it is wide. */
  string(value: string | null): void {
    if (value === null) {
      this.word(NULL_LENGTH);
      return;
    }
    const { length } = value;
    const words = this.reserve(2 + (length >> 1));
    let end = this.end + 1;
    let bits = 0;
    for (let i = 0; i < length && bits <= 0xff; i += 4) {
      const a = value.charCodeAt(i);
      const b = i + 1 < length ? value.charCodeAt(i + 1) : 0;
      const c = i + 2 < length ? value.charCodeAt(i + 2) : 0;
      const d = i + 3 < length ? value.charCodeAt(i + 3) : 0;
      bits = a | b | c | d;
      words[end++] = a | (b << 8) | (c << 16) | (d << 24);
    }
    words[this.end] = length * 2 + (bits > 0xff ? 1 : 0);
    if (bits > 0xff) {
      end = this.end + 1;
      for (let i = 0; i < length; i += 2)
        words[end++] = value.charCodeAt(i) | (i + 1 < length ? value.charCodeAt(i + 1) << 16 : 0);
    }
    this.end = end;
  }

  /** Writes bytes as `string` would their text. If any is not ASCII, it writes nothing and gives false. */
  ascii(bytes: DataView, start: number, end: number): boolean {
    const words = this.reserve(2 + ((end - start) >> 2));
    let to = this.end + 1;
    let bits = 0;
    for (let at = start; at < end; at += 4) {
      const word = bytes.getInt32(at, true) & (end - at < 4 ? ~(-1 << ((end - at) << 3)) : -1);
      words[to++] = word;
      bits |= word;
    }
    if ((bits & 0x8080_8080) !== 0) return false;
    words[this.end] = (end - start) * 2;
    this.end = to;
    return true;
  }

  /** Writes UTF-16 as `string` would its text. If that is not wide, it writes nothing and gives false. */
  wide(units: Uint16Array, count: number): boolean {
    const words = this.reserve(2 + (count >> 1));
    let to = this.end + 1;
    let bits = 0;
    for (let i = 0; i < count; i += 2) {
      const word = units[i] | (i + 1 < count ? units[i + 1] << 16 : 0);
      words[to++] = word;
      bits |= word;
    }
    if ((bits & 0xff00_ff00) === 0) return false;
    words[this.end] = count * 2 + 1;
    this.end = to;
    return true;
  }

  copy(source: Int32Array, start: number, end: number): void {
    const words = this.reserve(end - start);
    let at = this.end;
    for (let i = start; i < end; i++) words[at++] = source[i];
    this.end = at;
  }

  written(): Int32Array<ArrayBuffer> {
    return this.words.subarray(0, this.end);
  }

  private wideNumber(value: Long | null): void {
    const small = typeof value === 'bigint' ? compact(value) : value;
    if (small === null) {
      this.word(ESCAPE);
      this.word(NULL_MARK);
    } else if (typeof small === 'bigint') this.marked(BIGINT_MARK, small);
    else if (typeof value === 'bigint') this.number(small);
    else this.marked(DOUBLE_MARK, Number.isNaN(small) ? Number.NaN : small);
  }

  private marked(mark: number, value: Long): void {
    if (typeof value === 'bigint') bigintBits[0] = value;
    else doubleBits[0] = value;
    const words = this.reserve(4);
    words[this.end++] = ESCAPE;
    words[this.end++] = mark;
    words[this.end++] = halves[0];
    words[this.end++] = halves[1];
  }

  private grow(count: number): void {
    const larger = new Int32Array(Math.max(this.words.length * 2, this.end + count));
    larger.set(this.written());
    this.words = larger;
  }
}

export class WordReader {
  position = 0;
  private readonly bytes: Buffer;
  /** Pages of the bytes as narrow and as wide text. Slicing one is several times faster than decoding each string. */
  private readonly pages: (string | undefined)[];

  constructor(readonly words: Int32Array) {
    this.bytes = Buffer.from(words.buffer, words.byteOffset, words.byteLength);
    this.pages = new Array(2 * (1 + (words.byteLength >> PAGE_BITS))).fill(undefined);
  }

  word(): number {
    return this.words[this.position++];
  }

  number(): Long | null {
    const first = this.word();
    if (first !== ESCAPE) return first;
    const mark = this.word();
    if (mark === NULL_MARK) return null;
    halves[0] = this.word();
    halves[1] = this.word();
    return mark === DOUBLE_MARK ? doubleBits[0] : bigintBits[0];
  }

  string(): string | null {
    return this.stringAt(this.skipString());
  }

  /** Gives the position of the string, for `stringAt`. */
  skipString(): number {
    const { position } = this;
    const head = this.word();
    if (head !== NULL_LENGTH) this.position += head & 1 ? (head + 1) >> 2 : (head + 6) >> 3;
    return position;
  }

  isNullAt(position: number): boolean {
    return this.words[position] === NULL_LENGTH;
  }

  stringAt(position: number): string | null {
    const head = this.words[position];
    if (head === NULL_LENGTH) return null;
    const start = position * 4 + 4;
    const length = head >> 1;
    const wide = head & 1;
    const offset = start & (PAGE_BYTES - 1);
    if (offset + (length << wide) > PAGE_BYTES) return this.decode(start, length << wide, wide);
    const page = ((start >> PAGE_BITS) << 1) | wide;
    this.pages[page] ??= this.decode(start - offset, PAGE_BYTES, wide);
    return this.pages[page].slice(offset >> wide, (offset >> wide) + length);
  }

  private decode(start: number, byteLength: number, wide: number): string {
    return this.bytes.toString(wide ? 'utf16le' : 'latin1', start, start + byteLength);
  }
}
