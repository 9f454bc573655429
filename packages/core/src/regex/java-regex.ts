import { Backtracker, type JavaMatch, widthAt } from './backtracker.js';
import { type ParsedRegex, parseRegex } from './parse.js';
import { extent, literalOf, type Pattern } from './pattern.js';
import { nativeTemplate, parseReplacement, type Replacement } from './replacement.js';
import { safetyTest } from './safety.js';
import { isTranslatable, translate } from './translate.js';

export type { JavaMatch } from './backtracker.js';
export { RegexError } from './reader.js';

export interface JavaRegexOptions {
  readonly caseInsensitive?: boolean;
  readonly dotAll?: boolean;
}

/** V8 also tries an empty match between the halves of a surrogate pair, where no character starts. */
const AT_A_CHARACTER = '(?:$|(?=[^]))';

/** A pattern on JavaScript's own engine, for the texts that it `suits`. */
class NativeRegex {
  readonly expression: RegExp;
  readonly suits: (text: string) => boolean;

  constructor(pattern: Pattern) {
    const translatable = isTranslatable(pattern);
    const guard = extent(pattern, 'min') === 0 ? AT_A_CHARACTER : '';
    this.suits = translatable ? safetyTest(pattern) : () => false;
    this.expression = new RegExp(translatable ? translate(pattern) + guard : '', 'gu');
  }

  exec(text: string, from: number): JavaMatch | null {
    this.expression.lastIndex = from;
    return this.expression.exec(text) as JavaMatch | null;
  }
}

function cutAtLiteral(text: string, literal: string, limit: number): string[] {
  const parts: string[] = [];
  let start = 0;
  for (let end = text.indexOf(literal); end >= 0 && parts.length !== limit - 1; end = text.indexOf(literal, start)) {
    parts.push(text.slice(start, end));
    start = end + literal.length;
  }
  parts.push(text.slice(start));
  return parts;
}

/** A regular expression with the syntax and the meaning of java.util.regex. Positions count UTF-16 units. */
export class JavaRegex {
  readonly groupCount: number;
  private readonly literal: string | undefined;
  private readonly native: NativeRegex;
  private nativeWhole: NativeRegex | undefined;
  private madeBacktracker: Backtracker | undefined;
  private lastReplacement: { text: string; parts: Replacement; template: string | undefined } | undefined;

  constructor(private readonly parsed: ParsedRegex) {
    this.groupCount = parsed.groupCount;
    const literal = literalOf(parsed.pattern);
    this.literal = literal === '' || /\p{Cs}/u.test(literal ?? '') ? undefined : literal;
    this.native = new NativeRegex(parsed.pattern);
  }

  /** Whether it matches anywhere. */
  find(text: string): boolean {
    if (this.literal !== undefined) return text.includes(this.literal);
    const { expression, suits } = this.native;
    if (!suits(text)) return this.exec(text) !== null;
    expression.lastIndex = 0;
    return expression.test(text);
  }

  /** The first match that starts at or after `from`. */
  exec(text: string, from = 0): JavaMatch | null {
    return this.search(text, from, from);
  }

  /** The match after `previous`, in the same text. */
  next(text: string, previous: JavaMatch): JavaMatch | null {
    const end = previous.index + previous[0].length;
    return this.search(text, end === previous.index ? end + widthAt(text, end) : end, end);
  }

  /** Java's `matches`: a match that spans all of the text. */
  matchWhole(text: string): JavaMatch | null {
    this.nativeWhole ??= new NativeRegex({
      kind: 'sequence',
      parts: [{ kind: 'boundary', source: '^' }, this.parsed.pattern, { kind: 'boundary', source: '$' }],
    });
    const native = this.nativeWhole;
    return native.suits(text) ? native.exec(text, 0) : this.backtracker.matchWhole(text);
  }

  /** In the replacement, `$1` and `${name}` are groups, and a backslash makes the next character plain. */
  replaceAll(text: string, replacement: string): string {
    if (this.lastReplacement?.text !== replacement) {
      // As in Java, a bad replacement is an error only once there is something to replace.
      if (!this.find(text)) return text;
      const parts = parseReplacement(replacement, this.parsed);
      this.lastReplacement = { text: replacement, parts, template: nativeTemplate(parts) };
    }
    const { parts, template } = this.lastReplacement;
    const { expression, suits } = this.native;
    if (template !== undefined && suits(text)) return text.replace(expression, template);
    let result = '';
    let end = 0;
    for (let match = this.exec(text); match !== null; match = this.next(text, match)) {
      result += text.slice(end, match.index);
      for (const part of parts) result += typeof part === 'string' ? part : (match[part] ?? '');
      end = match.index + match[0].length;
    }
    return result + text.slice(end);
  }

  /** Java's `split`: a positive limit caps the number of parts, and 0 drops empty parts at the end. */
  split(text: string, limit = 0): string[] {
    const parts = this.literal === undefined ? this.cut(text, limit) : cutAtLiteral(text, this.literal, limit);
    if (limit === 0 && text !== '') while (parts.at(-1) === '') parts.pop();
    return parts;
  }

  private cut(text: string, limit: number): string[] {
    const parts: string[] = [];
    let start = 0;
    for (let match = this.exec(text); match !== null && parts.length !== limit - 1; match = this.next(text, match)) {
      const end = match.index + match[0].length;
      // An empty match at the very start makes no empty part.
      if (end > 0) parts.push(text.slice(start, match.index));
      start = end;
    }
    parts.push(text.slice(start));
    return parts;
  }

  private search(text: string, from: number, previousEnd: number): JavaMatch | null {
    const { native } = this;
    return native.suits(text) ? native.exec(text, from) : this.backtracker.exec(text, from, previousEnd);
  }

  private get backtracker(): Backtracker {
    this.madeBacktracker ??= new Backtracker(this.parsed);
    return this.madeBacktracker;
  }
}

/** Throws a RegexError for a pattern that is not valid. */
export function compileJavaRegex(pattern: string, { caseInsensitive, dotAll }: JavaRegexOptions = {}): JavaRegex {
  return new JavaRegex(parseRegex(pattern, (caseInsensitive ? 'i' : '') + (dotAll ? 's' : '')));
}
