import type { Long } from '../../operators/long.js';
import { resized } from '../../resized.js';

/** A longer text is left to the general encoder, which also checks the length of its line. */
const LONGEST_TEXT = 4096;
const MOST_INTEGER_BYTES = 11;
const [MINUS, POINT, ZERO] = [0x2d, 0x2e, 0x30];

/**
 * Writes lines as UTF-8, with no string for the line. Each method for a value gives false if that needs more thought,
 * such as an escape, and the line must then be given whole to `replaceLine`.
 */
export class LineWriter {
  end = 0;
  private lineStart = 0;
  private bytes = new Uint8Array(1024);
  private readonly isSpecial = new Uint8Array(256);

  /** `specials` are ASCII characters, and `nullText` a text, that cannot be written as they are. */
  constructor(
    specials: string,
    private readonly nullText?: string,
  ) {
    for (const special of specials) this.isSpecial[special.charCodeAt(0)] = 1;
  }

  byte(byte: number): true {
    this.reserve(1)[this.end++] = byte;
    return true;
  }

  integer(value: Long): boolean {
    if (typeof value !== 'number' || Math.abs(value) > 0x7fff_ffff) return this.text(String(value));
    const bytes = this.reserve(MOST_INTEGER_BYTES);
    if (value < 0) bytes[this.end++] = MINUS;
    const size = Math.abs(value) | 0;
    let at = this.end;
    for (let power = 10; power <= size; power *= 10) at++;
    this.end = at + 1;
    for (let rest = size, digits = true; digits; digits = rest > 0) {
      bytes[at--] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
    return true;
  }

  /** Most doubles in tables have two places at most, and Java spells those plainly. */
  double(value: number, spell: (value: number) => string): boolean {
    const hundredths = Math.round(value * 100);
    if (hundredths / 100 !== value || !(hundredths > 0 && hundredths < 1e9)) return this.text(spell(value));
    const fraction = (hundredths | 0) % 100;
    this.integer(((hundredths - fraction) / 100) | 0);
    this.byte(POINT);
    this.byte(ZERO + ((fraction / 10) | 0));
    return fraction % 10 === 0 || this.byte(ZERO + (fraction % 10));
  }

  text(text: string): boolean {
    const { length } = text;
    if (length > LONGEST_TEXT || (length === this.nullText?.length && text === this.nullText)) return false;
    const { isSpecial } = this;
    const bytes = this.reserve(length * 3);
    let at = this.end;
    for (let i = 0; i < length; i++) {
      const unit = text.charCodeAt(i);
      if (unit < 0x80) {
        if (isSpecial[unit] === 1) return false;
        bytes[at++] = unit;
        continue;
      }
      if (unit < 0x800) bytes[at++] = 0xc0 | (unit >> 6);
      else if ((unit & 0xf800) === 0xd800) return false;
      else {
        bytes[at++] = 0xe0 | (unit >> 12);
        bytes[at++] = 0x80 | ((unit >> 6) & 0x3f);
      }
      bytes[at++] = 0x80 | (unit & 0x3f);
    }
    this.end = at;
    return true;
  }

  /** The same for a text that is UTF-8 already. */
  utf8(source: Uint8Array, start: number, end: number): boolean {
    const mayBeNullText = end - start === this.nullText?.length && source[start] === this.nullText.charCodeAt(0);
    if (end - start > LONGEST_TEXT || mayBeNullText || start === end) return start === end && this.nullText !== '';
    const { isSpecial } = this;
    const bytes = this.reserve(end - start);
    let at = this.end;
    let specials = 0;
    for (let i = start; i < end; i++) {
      const byte = source[i];
      specials |= isSpecial[byte];
      bytes[at++] = byte;
    }
    this.end = at;
    return specials === 0;
  }

  endLine(): true {
    this.lineStart = this.end;
    return true;
  }

  replaceLine(line: Uint8Array): void {
    this.end = this.lineStart;
    this.reserve(line.length).set(line, this.end);
    this.end += line.length;
    this.endLine();
  }

  take(): Uint8Array {
    const lines = this.bytes.slice(0, this.end);
    this.end = this.lineStart = 0;
    return lines;
  }

  private reserve(count: number): Uint8Array {
    if (this.end + count > this.bytes.length) this.bytes = resized(this.bytes, (this.end + count) * 2);
    return this.bytes;
  }
}
