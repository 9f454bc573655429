export class RegexError extends Error {
  override readonly name: string = 'RegexError';

  constructor(pattern: string, problem: string) {
    super(`The regular expression "${pattern.length > 200 ? `${pattern.slice(0, 200)}...` : pattern}" ${problem}.`);
  }
}

/** Rewrites what stands between `\Q` and `\E` as escapes, so that nothing later need know of quoting. */
function withoutQuoting(pattern: string): string {
  return pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (other, quoted?: string) =>
    quoted === undefined ? other : quoted.replace(/./gsu, (each) => `\\x{${each.codePointAt(0)?.toString(16)}}`),
  );
}

/** A position in a pattern, and the flags in force there. */
export class PatternReader {
  private readonly text: string;
  private position = 0;

  constructor(
    private readonly pattern: string,
    /** Java's letters, as in `(?is)`. */
    public flags: string,
  ) {
    this.text = withoutQuoting(pattern);
  }

  has(flag: 'i' | 'd' | 'm' | 's' | 'u' | 'x' | 'U'): boolean {
    return this.flags.includes(flag);
  }

  /** The next character, or '' at the end. Under `(?x)`, white space and comments are passed over first. */
  peek(): string {
    if (this.has('x')) this.match(/(?:[ \t-\r]|#.*)*/y);
    return this.peekRaw();
  }

  /** Takes the next character, even white space. */
  take(): string {
    const character = this.peekRaw();
    this.position += character.length;
    return character;
  }

  accept(character: string): boolean {
    if (this.peek() !== character) return false;
    this.take();
    return true;
  }

  /** Takes what a sticky expression matches here. */
  match(expression: RegExp): RegExpExecArray | null {
    expression.lastIndex = this.position;
    const match = expression.exec(this.text);
    if (match !== null) this.position = expression.lastIndex;
    return match;
  }

  fail(problem: string): never {
    throw new RegexError(this.pattern, problem);
  }

  private peekRaw(): string {
    const codePoint = this.text.codePointAt(this.position);
    return codePoint === undefined ? '' : String.fromCodePoint(codePoint);
  }
}
