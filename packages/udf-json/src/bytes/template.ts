import { INVALID, isOpener, OPEN_OBJECT, skipSpace, skipValue } from '../json/scan.js';
import type { Branch } from '../path/branch.js';
import { type Item, itemsOf, MAX_KEYED_DEPTH } from '../path/items.js';
import type { Step } from '../path/path.js';
import { compileMatcher, type Matcher, type Slot } from './matcher.js';

/** V8 does not optimise the matcher of many more. */
const MAX_SLOTS = 128;
const MAX_LITERAL_LENGTH = 4096;

/** A document's keys and punctuation, with a slot for each value. */
export interface Template {
  readonly matches: Matcher;
  /** By result, the steps that are left in its slot. Undefined for a path that leads nowhere. */
  readonly stepsLeft: readonly (readonly Step[] | undefined)[];
}

/** Gives undefined unless the document is a valid object of moderate size, and no path goes into one of its arrays. */
export function learnTemplate(text: string, root: Branch, view: DataView, spans: Int32Array): Template | undefined {
  const slots: Slot[] = [];
  const stepsLeft: (readonly Step[])[] = [];
  let copied = 0;

  function add({ start, end, branch }: Item, depth: number): boolean {
    const first = text.charCodeAt(start);
    if (first === OPEN_OBJECT && depth < MAX_KEYED_DEPTH && branch?.ending(first).length === 0) {
      return itemsOf(text, start, branch).every((item) => add(item, depth + 1));
    }
    const remainders = branch?.remainders ?? [];
    for (const { result, steps } of remainders) stepsLeft[result] = steps;
    slots.push({ before: text.slice(copied, start), first: text[start], wanted: remainders });
    copied = end;
    const isEntered = isOpener(first) && remainders.some(({ steps }) => steps.length > 0);
    return depth > 0 && !isEntered && slots.length <= MAX_SLOTS;
  }

  const start = skipSpace(text, 0);
  const end = text.charCodeAt(start) === OPEN_OBJECT ? skipValue(text, start) : INVALID;
  if (end === INVALID || !add({ start, end, branch: root }, 0)) return undefined;
  const ending = text.slice(copied, end);
  const length = slots.reduce((sum, { before }) => sum + before.length, ending.length);
  return length > MAX_LITERAL_LENGTH ? undefined : { matches: compileMatcher(slots, ending, view, spans), stepsLeft };
}
