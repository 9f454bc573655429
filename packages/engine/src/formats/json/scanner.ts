import { MAX_JSON_NESTING } from '../limits.js';
import { type DecodedText, withCodes } from '../text/encoding.js';
import { LF } from '../text/lines.js';

export const QUOTE = 34;
export const OPEN_BRACE = 123;
export const OPEN_BRACKET = 91;
const COMMA = 44;
const COLON = 58;
const BACKSLASH = 92;
/** A closing brace or bracket is this far after its opening one. */
const TO_CLOSER = 2;
/** Python writes the last three. */
const WORDS = ['null', 'true', 'false', 'NaN', 'Infinity', '-Infinity'];
const ESCAPE = /["\\/bfnrt]|u[0-9a-fA-F]{4}/y;
const ESCAPES = /\\(?:u(....)|(.))/g;
const ESCAPED: Readonly<Record<string, string>> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

/** A record is not JSON. Its message completes a sentence. */
export class JsonFault extends Error {}

function unescapeOne(_: string, hex: string | undefined, letter: string): string {
  return hex === undefined ? (ESCAPED[letter] ?? letter) : String.fromCharCode(Number.parseInt(hex, 16));
}

/**
 * Steps through JSON that ends in a line feed, and checks it. Unlike `JSON.parse`, it keeps every digit of a number and
 * builds nothing for the values that it skips.
 */
export class JsonScanner {
  text = '';
  codes: DecodedText['codes'] = withCodes('').codes;
  at = 0;
  private depth = 0;

  start({ text, codes }: DecodedText, at: number): void {
    this.text = text;
    this.codes = codes;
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
    const found = this.codes[this.at] === LF ? 'the end of the line' : JSON.stringify(this.text[this.at]);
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
    const { codes } = this;
    let escaped = false;
    let at = this.at + 1;
    for (let code = codes[at]; code !== QUOTE; code = codes[++at]) {
      if (code !== BACKSLASH && code !== LF) continue;
      this.at = code === LF ? at : ++at;
      ESCAPE.lastIndex = at;
      if (!ESCAPE.test(this.text)) this.fail(code === LF ? 'a closing quote' : 'an escape');
      escaped = true;
    }
    this.at = at + 1;
    return escaped;
  }

  string(): string {
    this.peek();
    const start = this.at + 1;
    const escaped = this.skipString();
    const raw = this.text.slice(start, this.at - 1);
    return escaped ? raw.replace(ESCAPES, unescapeOne) : raw;
  }

  colon(): void {
    if (this.peek() !== COLON) this.fail('":"');
    this.at++;
  }

  /** Steps over these codes if they are next. */
  accept(expected: ArrayLike<number>): boolean {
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
      for (const word of WORDS) {
        if (!this.text.startsWith(word, this.at)) continue;
        this.at += word.length;
        return;
      }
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
    return this.text.slice(start, this.at);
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
