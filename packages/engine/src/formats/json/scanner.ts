import { MAX_JSON_NESTING } from '../limits.js';
import { ByteChunk } from '../text/byte-chunk.js';
import { LF } from '../text/lines.js';
import { findStop, inEachByte } from '../text/stops.js';

export const QUOTE = 34;
export const OPEN_BRACE = 123;
export const OPEN_BRACKET = 91;
const COMMA = 44;
const COLON = 58;
const BACKSLASH = 92;
const [QUOTES, BACKSLASHES] = [QUOTE, BACKSLASH].map(inEachByte);
/** A closing brace or bracket is this far after its opening one. */
const TO_CLOSER = 2;
/** Python writes the last three. */
const WORDS = ['null', 'true', 'false', 'NaN', 'Infinity', '-Infinity'].map((word) => [...Buffer.from(word)]);
const ESCAPE_LETTERS = [...Buffer.from('"\\/bfnrt')];
const HEX_DIGITS = [...Buffer.from('0123456789abcdefABCDEF')];
const LETTER_U = 117;
const ESCAPED: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

/** A record is not JSON. Its message completes a sentence. */
export class JsonFault extends Error {}

/** For what follows a backslash. */
function isEscape(codes: Uint8Array, at: number): boolean {
  if (codes[at] !== LETTER_U) return ESCAPE_LETTERS.includes(codes[at]);
  for (let i = 1; i <= 4; i++) if (!HEX_DIGITS.includes(codes[at + i])) return false;
  return true;
}

/**
 * Steps through the UTF-8 of JSON that ends in a line feed, and checks it. Unlike `JSON.parse`, it keeps every digit of
 * a number and builds nothing for the values that it skips.
 */
export class JsonScanner {
  source = new ByteChunk(0);
  codes = this.source.codes;
  view = this.source.view;
  at = 0;
  private depth = 0;

  start(source: ByteChunk, at: number): void {
    this.source = source;
    this.codes = source.codes;
    this.view = source.view;
    this.at = at;
    this.depth = 0;
  }

  /** Moves to the next token and gives its first code. */
  peek(): number {
    let code = this.codes[this.at];
    while (code === 32 || code === 9) code = this.codes[++this.at];
    return code;
  }

  fail(expected: string): never {
    const found =
      this.codes[this.at] === LF
        ? 'the end of the line'
        : JSON.stringify([...this.codes.toString('utf8', this.at, this.at + 4)][0]);
    throw new JsonFault(`expected ${expected}, found ${found}`);
  }

  /** Steps into the object or array that is next, and tells whether it has any member. */
  enter(opener: number): boolean {
    if (++this.depth > MAX_JSON_NESTING) {
      throw new JsonFault(`it is nested deeper than the limit of ${MAX_JSON_NESTING} levels`);
    }
    this.at++;
    return this.peek() !== opener + TO_CLOSER || this.more(opener);
  }

  /** After a member: steps over its comma, or out of the object or array. */
  more(opener: number): boolean {
    const code = this.peek();
    if (code !== COMMA && code !== opener + TO_CLOSER) this.fail(`"," or "${String.fromCharCode(opener + TO_CLOSER)}"`);
    this.at++;
    if (code !== COMMA) this.depth--;
    return code === COMMA;
  }

  /** Steps over a string, and tells whether it has an escape. */
  skipString(): boolean {
    if (this.peek() !== QUOTE) this.fail('a string');
    const { codes, view } = this;
    let escaped = false;
    let at = this.at + 1;
    for (; ; at++) {
      at = findStop(view, at, QUOTES, BACKSLASHES, QUOTES);
      const code = codes[at];
      if (code === QUOTE) break;
      if (code !== BACKSLASH && code !== LF) continue;
      this.at = code === LF ? at : ++at;
      if (!isEscape(codes, at)) this.fail(code === LF ? 'a closing quote' : 'an escape');
      escaped = true;
    }
    this.at = at + 1;
    return escaped;
  }

  string(): string {
    this.peek();
    const start = this.at + 1;
    const escaped = this.skipString();
    return escaped ? this.unescaped(start, this.at - 1) : this.source.string(start, this.at - 1);
  }

  unescaped(start: number, end: number): string {
    const { codes, source } = this;
    let text = '';
    let run = start;
    for (let at = start; at < end; at++) {
      if (codes[at] !== BACKSLASH) continue;
      const letter = String.fromCharCode(codes[at + 1]);
      const character =
        letter === 'u'
          ? String.fromCharCode(Number.parseInt(source.string(at + 2, at + 6), 16))
          : (ESCAPED[letter] ?? letter);
      text += run < at ? source.string(run, at) + character : character;
      at += letter === 'u' ? 5 : 1;
      run = at + 1;
    }
    return text + source.string(run, end);
  }

  colon(): void {
    if (this.peek() !== COLON) this.fail('":"');
    this.at++;
  }

  /** Steps over these codes if they are next. */
  private accept(expected: readonly number[]): boolean {
    const { codes, at } = this;
    for (let i = 0; i < expected.length; i++) if (codes[at + i] !== expected[i]) return false;
    this.at = at + expected.length;
    return true;
  }

  private skipDigits(): void {
    const { codes } = this;
    let { at } = this;
    while ((codes[at] - 48) >>> 0 <= 9) at++;
    if (at === this.at) this.fail('a value');
    this.at = at;
  }

  /** Steps over a number, `true`, `false` or `null`. */
  skipBare(): void {
    const { codes } = this;
    const negative = codes[this.at] === 45;
    if (codes[negative ? this.at + 1 : this.at] > 57) {
      for (const word of WORDS) if (this.accept(word)) return;
    }
    if (negative) this.at++;
    this.skipDigits();
    if (codes[this.at] === 46) {
      this.at++;
      this.skipDigits();
    }
    if ((codes[this.at] | 32) === 101) {
      this.at += codes[this.at + 1] === 43 || codes[this.at + 1] === 45 ? 2 : 1;
      this.skipDigits();
    }
  }

  skip(): void {
    const code = this.peek();
    if (code === QUOTE) this.skipString();
    else if (code !== OPEN_BRACE && code !== OPEN_BRACKET) this.skipBare();
    else {
      for (let more = this.enter(code); more; more = this.more(code)) {
        if (code === OPEN_BRACE) {
          this.skipString();
          this.colon();
        }
        this.skip();
      }
    }
  }

  /** Steps over a value and gives its JSON. */
  raw(): string {
    this.peek();
    const start = this.at;
    this.skip();
    return this.source.string(start, this.at);
  }

  /** Steps over `null` if it is next. */
  acceptNull(): boolean {
    if (this.peek() !== 110) return false;
    this.skipBare();
    return true;
  }

  /** Reads a line with `read`, if the line is not blank, and checks that it holds one object and nothing else. */
  record<T>(read: () => T): T | undefined {
    const first = this.peek();
    if (first !== LF && first !== OPEN_BRACE) this.fail('an object');
    const result = first === LF ? undefined : read();
    if (this.peek() !== LF) this.fail('the end of the line');
    this.at++;
    return result;
  }
}
