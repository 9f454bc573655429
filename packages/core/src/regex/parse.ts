import { readBoundary } from './boundaries.js';
import { type CharSet, complement, listed } from './char-set.js';
import { shorthandClass } from './named-classes.js';
import { readCharacter, readClass } from './parse-characters.js';
import type { Pattern } from './pattern.js';
import { PatternReader } from './reader.js';

export interface ParsedRegex {
  readonly source: string;
  readonly pattern: Pattern;
  readonly groupCount: number;
  readonly groupNumbers: ReadonlyMap<string, number>;
}

const MAX_DEPTH = 200;
const EMPTY: Pattern = { kind: 'sequence', parts: [] };

function character(set: CharSet): Pattern {
  return { kind: 'character', set };
}

function lineBreak(): Pattern {
  const crlf: Pattern = { kind: 'sequence', parts: [character(listed('\r')), character(listed('\n'))] };
  return { kind: 'choice', parts: [crlf, character(shorthandClass('v', false) as CharSet)] };
}

class Parser extends PatternReader {
  groupCount = 0;
  readonly groupNumbers = new Map<string, number>();
  private depth = 0;

  choice(): Pattern {
    const parts = [this.sequence()];
    while (this.accept('|')) parts.push(this.sequence());
    return parts.length === 1 ? parts[0] : { kind: 'choice', parts };
  }

  private sequence(): Pattern {
    const parts: Pattern[] = [];
    while (!['', '|', ')'].includes(this.peek())) {
      const flags = this.match(/\(\?([idmsuxU]*)(?:-([idmsuxU]*))?\)/y);
      if (flags !== null) this.setFlags(flags);
      else parts.push(this.repeated(this.atom()));
    }
    return { kind: 'sequence', parts };
  }

  private setFlags([, on, off = '']: RegExpExecArray): void {
    const removed = off.replace('U', 'Uu');
    this.flags = [...new Set(this.flags + on.replace('U', 'Uu'))].filter((flag) => !removed.includes(flag)).join('');
  }

  private atom(): Pattern {
    const next = this.peek();
    if ('*+?'.includes(next)) this.fail(`has nothing to repeat before ${next}. Write \\${next} for the character`);
    // Java lets a count stand alone, where it repeats nothing.
    if (next === '{') return EMPTY;
    if (this.accept('(')) return this.group();
    if (this.accept('[')) return character(readClass(this));
    if (this.accept('.')) {
      return character(complement(listed(this.has('s') ? '' : this.has('d') ? '\n' : '\n\r\x85\u2028\u2029')));
    }
    const source = readBoundary(this);
    if (source !== undefined) return { kind: 'boundary', source };
    if (this.match(/\\G/y)) return { kind: 'previous-end' };
    if (this.match(/\\R/y)) return lineBreak();
    const unsupported = this.match(/\\X|\\N\{|\\b\{g\}/y);
    if (unsupported !== null) this.fail(`uses ${unsupported[0]}, which is not supported`);
    const group = this.referencedGroup();
    if (group === undefined) return character(readCharacter(this));
    return { kind: 'backreference', group, ignoreCase: this.has('i'), unicodeCase: this.has('u') };
  }

  private referencedGroup(): number | undefined {
    const name = this.match(/\\k<(\w+)>/y)?.[1];
    if (name !== undefined) return this.groupNumbers.get(name) ?? this.fail(`has no group named "${name}"`);
    const digit = this.match(/\\([1-9])/y);
    if (digit === null) return undefined;
    // Further digits belong to the number only while there is such a group.
    let group = Number(digit[1]);
    while (/\d/.test(this.peek()) && Number(group + this.peek()) <= this.groupCount)
      group = Number(group + this.take());
    return group;
  }

  private group(): Pattern {
    const outerFlags = this.flags;
    const wrap = this.groupOpening();
    if (++this.depth > MAX_DEPTH) this.fail(`nests groups more than ${MAX_DEPTH} deep`);
    const body = this.choice();
    if (!this.accept(')')) this.fail('has an unclosed (. Write \\( for the character');
    this.depth--;
    this.flags = outerFlags;
    return wrap(body);
  }

  private groupOpening(): (body: Pattern) => Pattern {
    const look = this.match(/\?(<?)([=!])/y);
    if (look !== null) return (body) => ({ kind: 'look', body, behind: look[1] === '<', negated: look[2] === '!' });
    if (this.match(/\?>/y)) return (body) => ({ kind: 'atomic', body });
    const flags = this.match(/\?([idmsuxU]*)(?:-([idmsuxU]*))?:/y);
    if (flags !== null) {
      this.setFlags(flags);
      return (body) => body;
    }
    const number = ++this.groupCount;
    const name = this.match(/\?<([a-z][a-z\d]*)>/iy)?.[1];
    if (name === undefined && this.peek() === '?') this.fail('has an unknown flag or a bad group name after (?');
    if (name !== undefined && this.groupNumbers.has(name)) this.fail(`has two groups named "${name}"`);
    if (name !== undefined) this.groupNumbers.set(name, number);
    return (body) => ({ kind: 'group', body, number });
  }

  private counts(): [min: number, max: number] | undefined {
    if (this.accept('?')) return [0, 1];
    if (this.accept('*')) return [0, Number.POSITIVE_INFINITY];
    if (this.accept('+')) return [1, Number.POSITIVE_INFINITY];
    if (this.peek() !== '{') return undefined;
    const [, min, max = min] =
      this.match(/\{(\d+)(?:,(\d*))?\}/y) ?? this.fail('has a { that starts no count. Write \\{ for the character');
    if (Number(min) > Number(max || min) || Number(max || min) >= 2 ** 31) this.fail(`has a bad count {${min},${max}}`);
    return [Number(min), max === '' ? Number.POSITIVE_INFINITY : Number(max)];
  }

  private repeated(body: Pattern): Pattern {
    const counts = this.counts();
    if (counts === undefined) return body;
    const lazy = this.accept('?');
    const repeat: Pattern = { kind: 'repeat', body, min: counts[0], max: counts[1], lazy };
    return !lazy && this.accept('+') ? { kind: 'atomic', body: repeat } : repeat;
  }
}

/** Parses the syntax of java.util.regex.Pattern, or throws a RegexError. */
export function parseRegex(source: string, flags: string): ParsedRegex {
  const parser = new Parser(source, flags);
  const pattern = parser.choice();
  if (parser.peek() !== '') parser.fail('has a ) that closes nothing. Write \\) for the character');
  return { source, pattern, groupCount: parser.groupCount, groupNumbers: parser.groupNumbers };
}
