// Matches as Java does, for what JavaScript's engine would get wrong or might never finish. Libraries in the style of
// RE2 will not serve: they lack lookaround, backreferences, atomic groups and Java's `$`.

import { contains } from './char-set.js';
import type { ParsedRegex } from './parse.js';
import { type Backreference, someWithin } from './pattern.js';
import { compileProgram, type Program, type Step } from './program.js';
import { RegexError } from './reader.js';
import { foldCase } from './unicode.js';

/** The whole match and then each group, undefined for one that took no part. */
export type JavaMatch = readonly [whole: string, ...groups: (string | undefined)[]] & { readonly index: number };

const FAILED = -1;
const ANYWHERE = -1;
/** The steps allowed beyond those that one pass over the text can take. */
const SPARE_STEPS = 50_000_000;
const MAX_MEMO_BITS = 2 ** 31;

export function widthAt(text: string, position: number): number {
  return (text.codePointAt(position) ?? 0) > 0xffff ? 2 : 1;
}

/** One search of one text. */
class Search {
  private readonly registers: number[];
  /** Pairs of a register and its former value. */
  private readonly undo: number[] = [];
  private readonly otherSteps: Step[] = [];
  /** For each of `otherSteps`, the position and the length of `undo`. */
  private readonly otherStates: number[] = [];
  /** A bit for each fork and position that has been tried, and so has failed. */
  private tried: Uint8Array | undefined;
  private steps = 0;
  private nextReview: number;

  constructor(
    private readonly regex: ParsedRegex,
    private readonly program: Program,
    private readonly text: string,
    private readonly previousEnd: number,
  ) {
    this.registers = new Array(program.registers).fill(FAILED);
    this.nextReview = (program.memos * text.length) / 4 + 1000;
  }

  matchAt(start: number, requiredEnd: number): JavaMatch | null {
    const end = this.run(this.program.start, start, requiredEnd);
    if (end === FAILED) return null;
    const match: [string, ...(string | undefined)[]] = [this.text.slice(start, end)];
    for (let group = 1; group <= this.regex.groupCount; group++) match.push(this.group(group));
    return Object.assign(match, { index: start });
  }

  private group(number: number): string | undefined {
    const start = this.registers[2 * number];
    return start === FAILED ? undefined : this.text.slice(start, this.registers[2 * number + 1]);
  }

  /** Gives the position at which the steps accept. */
  private run(first: Step, start: number, requiredEnd: number): number {
    const { text, otherSteps, otherStates } = this;
    const base = otherSteps.length;
    const undoBase = this.undo.length;
    let step = first;
    let position = start;
    for (;;) {
      if (++this.steps > this.nextReview) this.review();
      if (step.op === 'character') {
        const codePoint = text.codePointAt(position) ?? FAILED;
        position = contains(step.set, codePoint) ? position + (codePoint > 0xffff ? 2 : 1) : FAILED;
        step = step.next;
      } else if (step.op === 'fork') {
        if (this.wasTried(step.memo, position)) position = FAILED;
        else {
          otherSteps.push(step.other);
          otherStates.push(position, this.undo.length);
          step = step.next;
        }
      } else if (step.op === 'progress') {
        step = this.registers[step.register] === position ? step.other : step.next;
      } else if (step.op !== 'accept') {
        position = this.advance(step, position);
        step = step.next;
      } else if (requiredEnd === ANYWHERE || position === requiredEnd) {
        otherSteps.length = base;
        otherStates.length = 2 * base;
        return position;
      } else position = FAILED;

      if (position !== FAILED) continue;
      if (otherSteps.length === base) return this.rollBack(undoBase);
      this.rollBack(otherStates.pop() as number);
      position = otherStates.pop() as number;
      step = otherSteps.pop() as Step;
    }
  }

  private advance(step: Exclude<Step, { op: 'character' | 'fork' | 'progress' | 'accept' }>, position: number): number {
    switch (step.op) {
      case 'mark':
        return this.set(step.register, position);
      case 'capture':
        this.set(2 * step.group, this.registers[step.register]);
        return this.set(2 * step.group + 1, position);
      case 'boundary':
        step.test.lastIndex = position;
        return step.test.test(this.text) ? position : FAILED;
      case 'previous-end':
        return position === this.previousEnd ? position : FAILED;
      case 'backreference':
        return this.repeatGroup(step.reference, position);
      case 'atomic':
        return this.run(step.body, position, ANYWHERE);
      case 'ahead':
        return (this.run(step.body, position, ANYWHERE) === FAILED) === step.negated ? position : FAILED;
      case 'behind':
        return this.endsAt(step.body, position, step.reach) === step.negated ? FAILED : position;
    }
  }

  private endsAt(body: Step, end: number, reach: number): boolean {
    for (let start = end, length = 0; start >= 0 && length <= reach; length++) {
      if (this.run(body, start, end) !== FAILED) return true;
      start -= widthAt(this.text, start - 2);
    }
    return false;
  }

  private repeatGroup({ group, ignoreCase, unicodeCase }: Backreference, position: number): number {
    const { text, registers } = this;
    const start = registers[2 * group];
    const length = registers[2 * group + 1] - start;
    if (start === FAILED || position + length > text.length) return FAILED;
    for (let i = 0; i < length; i += widthAt(text, start + i)) {
      this.steps++;
      const wanted = text.codePointAt(start + i) as number;
      const found = text.codePointAt(position + i) as number;
      if (wanted === found) continue;
      if (!ignoreCase || foldCase(wanted, unicodeCase) !== foldCase(found, unicodeCase)) return FAILED;
    }
    return position + length;
  }

  private set(register: number, position: number): number {
    this.undo.push(register, this.registers[register]);
    this.registers[register] = position;
    return position;
  }

  private rollBack(length: number): typeof FAILED {
    const { undo, registers } = this;
    while (undo.length > length) {
      const value = undo.pop() as number;
      registers[undo.pop() as number] = value;
    }
    return FAILED;
  }

  private wasTried(memo: number, position: number): boolean {
    if (this.tried === undefined || memo < 0) return false;
    const bit = position * this.program.memos + memo;
    const mask = 1 << (bit & 7);
    const before = this.tried[bit >> 3];
    this.tried[bit >> 3] = before | mask;
    return (before & mask) !== 0;
  }

  /** A search that takes long starts to remember its failures, which makes it linear. If that is no help, it stops. */
  private review(): void {
    const { length } = this.text;
    const limit = SPARE_STEPS + 4 * Math.min(this.program.size, 100) * length;
    if (this.steps > limit) {
      const advice = 'Avoid a repetition inside or beside another that matches the same characters';
      throw new RegexError(this.regex.source, `backtracks too much on a text of ${length} characters. ${advice}`);
    }
    const bits = this.program.memos * (length + 1);
    if (bits < MAX_MEMO_BITS) this.tried = new Uint8Array((bits >> 3) + 1);
    this.nextReview = limit;
  }
}

export class Backtracker {
  private readonly program: Program;

  constructor(private readonly regex: ParsedRegex) {
    // With a backreference, whether a fork fails depends on the groups as well as on the position.
    this.program = compileProgram(regex, !someWithin(regex.pattern, ({ kind }) => kind === 'backreference'));
  }

  exec(text: string, from: number, previousEnd: number): JavaMatch | null {
    const search = new Search(this.regex, this.program, text, previousEnd);
    for (let start = from; start <= text.length; start += widthAt(text, start)) {
      const match = search.matchAt(start, ANYWHERE);
      if (match !== null) return match;
    }
    return null;
  }

  matchWhole(text: string): JavaMatch | null {
    return new Search(this.regex, this.program, text, 0).matchAt(0, text.length);
  }
}
