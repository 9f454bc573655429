import type { CharSet } from './char-set.js';
import type { ParsedRegex } from './parse.js';
import { type Backreference, extent, type Pattern, type Repeat } from './pattern.js';
import { RegexError } from './reader.js';

/** Each step names the ones after it, so a program is a graph. */
export type Step =
  | { readonly op: 'character'; readonly set: CharSet; readonly next: Step }
  /** Tries `next`, then `other`. `memo` numbers the forks whose outcome depends on the position alone; else -1. */
  | { readonly op: 'fork'; next: Step; other: Step; readonly memo: number }
  /** Notes the position in a register. */
  | { readonly op: 'mark'; readonly register: number; readonly next: Step }
  /** Sets a group to the text since the mark. */
  | { readonly op: 'capture'; readonly register: number; readonly group: number; readonly next: Step }
  /** Leaves a loop by `other` if nothing was matched since the mark. */
  | { readonly op: 'progress'; readonly register: number; readonly next: Step; readonly other: Step }
  | { readonly op: 'boundary'; readonly test: RegExp; readonly next: Step }
  | { readonly op: 'backreference'; readonly reference: Backreference; readonly next: Step }
  | { readonly op: 'atomic'; readonly body: Step; readonly next: Step }
  | { readonly op: 'ahead'; readonly body: Step; readonly negated: boolean; readonly next: Step }
  | {
      readonly op: 'behind';
      readonly body: Step;
      readonly negated: boolean;
      readonly reach: number;
      readonly next: Step;
    }
  | { readonly op: 'previous-end'; readonly next: Step }
  | { readonly op: 'accept' };

export interface Program {
  readonly start: Step;
  /** The first ones hold the start and the end of each group. */
  readonly registers: number;
  readonly memos: number;
  readonly size: number;
}

const MAX_SIZE = 200_000;
const ACCEPT: Step = { op: 'accept' };

export function compileProgram({ source, pattern, groupCount }: ParsedRegex, memoize: boolean): Program {
  let registers = 2 * (groupCount + 1);
  let memos = 0;
  let size = 0;

  function fork(next: Step, other: Step, memo: boolean): Step & { op: 'fork' } {
    return { op: 'fork', next, other, memo: memo ? memos++ : -1 };
  }

  function repeat({ body, min, max, lazy }: Repeat, exit: Step, memo: boolean): Step {
    const register = extent(body, 'min') === 0 ? registers++ : undefined;
    const round = (next: Step): Step =>
      register === undefined
        ? compile(body, next, memo)
        : { op: 'mark', register, next: compile(body, { op: 'progress', register, next, other: exit }, memo) };
    let start = exit;
    for (let count = Number.isFinite(max) ? max - min : 1; count > 0; count--) {
      const choice = fork(exit, exit, memo);
      choice[lazy ? 'other' : 'next'] = round(Number.isFinite(max) ? start : choice);
      start = choice;
    }
    for (let count = 0; count < min; count++) start = round(start);
    return start;
  }

  function compile(part: Pattern, next: Step, memo: boolean): Step {
    if (++size > MAX_SIZE) throw new RegexError(source, 'is too large with its counts written out. Try * or +');
    switch (part.kind) {
      case 'character':
        return { op: 'character', set: part.set, next };
      case 'sequence':
        return part.parts.reduceRight((after, item) => compile(item, after, memo), next);
      case 'choice':
        return part.parts.map((item) => compile(item, next, memo)).reduceRight((other, own) => fork(own, other, memo));
      case 'group': {
        const register = registers++;
        const capture: Step = { op: 'capture', register, group: part.number, next };
        return { op: 'mark', register, next: compile(part.body, capture, memo) };
      }
      case 'repeat':
        return repeat(part, next, memo);
      case 'atomic':
        return { op: 'atomic', body: compile(part.body, ACCEPT, false), next };
      case 'look': {
        const [body, negated] = [compile(part.body, ACCEPT, false), part.negated];
        if (!part.behind) return { op: 'ahead', body, negated, next };
        return { op: 'behind', body, negated, reach: extent(part.body, 'max'), next };
      }
      case 'boundary':
        return { op: 'boundary', test: new RegExp(part.source, 'uy'), next };
      case 'backreference':
        return part.group > groupCount
          ? { op: 'character', set: [], next }
          : { op: 'backreference', reference: part, next };
      case 'previous-end':
        return { op: 'previous-end', next };
    }
  }

  const start = compile(pattern, ACCEPT, memoize);
  return { start, registers, memos, size };
}
