import { isOpener, OPEN_ARRAY, OPEN_OBJECT, QUOTE, skipContainer, skipSpace, skipValue } from '../json/scan.js';
import type { Branch, Remainder } from './branch.js';
import { follow } from './follow.js';
import type { Results } from './path-scanner.js';
import { anyValue, literally, moreItems, PLAIN_CHARACTERS, STRING_WITH_ESCAPES, scalarLike } from './patterns.js';

/** V8 does not optimise a longer pattern. */
const MAX_PATTERN_LENGTH = 20_000;
/** How deep keys are learnt, and how many more levels of any shape may lie below them. */
const MAX_KEYED_DEPTH = 8;
const MAX_FREE_LEVELS = 3;

/** Where a match holds a result: ready in the group `plain` (0 for none), or else as JSON in the group `json`. */
interface Capture extends Remainder {
  readonly plain: number;
  readonly json: number;
}

interface Item {
  readonly start: number;
  readonly end: number;
  branch: Branch | undefined;
}

/**
 * The keys and punctuation of one document, as a regular expression that checks any other with the same ones and
 * captures the wanted values. V8 compiles it to machine code that is several times as fast as a scanner in JavaScript.
 */
export class Layout {
  constructor(
    private readonly pattern: RegExp,
    private readonly captures: readonly Capture[],
  ) {}

  /** Fills in the results, if the document is valid and laid out this way. */
  read(text: string, results: Results): boolean {
    const match = this.pattern.exec(text);
    if (match === null) return false;
    const { captures } = this;
    if (captures.length < results.length) for (let i = 0; i < results.length; i++) results[i] = null;
    for (let i = 0; i < captures.length; i++) {
      const { result, steps, plain, json } = captures[i];
      const ready = plain === 0 ? undefined : match[plain];
      results[result] = ready ?? (match[json] === undefined ? null : follow(match[json], steps));
    }
    return true;
  }
}

function itemsOf(text: string, at: number, parent?: Branch): Item[] {
  const isObject = text.charCodeAt(at) === OPEN_OBJECT;
  const items: Item[] = [];
  skipContainer(text, at, 0, (_text, start, item) => {
    const branch = isObject ? parent?.member(text, item) : parent?.element(item);
    // Of two members with one key, the last counts.
    if (branch) for (const earlier of items) if (earlier.branch === branch) earlier.branch = undefined;
    const end = skipValue(text, start);
    items.push({ start, end, branch });
    return end;
  });
  return items;
}

/** How many levels of containers a value has, counting no further than `most`. */
function levelsOf(text: string, at: number, most = MAX_FREE_LEVELS): number {
  if (most === 0 || !isOpener(text.charCodeAt(at))) return 0;
  return 1 + deepest(text, itemsOf(text, at), most - 1);
}

function deepest(text: string, items: readonly Item[], most = MAX_FREE_LEVELS): number {
  return items.reduce((levels, { start }) => Math.max(levels, levelsOf(text, start, most)), 0);
}

/** Learns from a valid document. Gives undefined if it has too many keys or levels for a pattern. */
export function learnLayout(text: string, rootFor: (opener: number) => Branch): Layout | undefined {
  const captures: Capture[] = [];
  let groups = 0;

  function anyLike(at: number): string {
    return isOpener(text.charCodeAt(at)) ? anyValue(levelsOf(text, at)) : scalarLike(text[at]);
  }

  function captured(at: number, remainders: readonly Remainder[]): string {
    const isString = text.charCodeAt(at) === QUOTE && remainders.every(({ steps }) => steps.length === 0);
    const plain = isString ? ++groups : 0;
    const json = ++groups;
    for (const { result, steps } of remainders) captures.push({ result, steps, plain, json });
    return isString ? `"(${PLAIN_CHARACTERS})"|(${STRING_WITH_ESCAPES}|null)` : `(${anyLike(at)})`;
  }

  function itemByItem({ start, end, branch }: Item, depth: number): string {
    const items = itemsOf(text, start, branch);
    // Arrays differ in length from row to row, so only the items up to the last wanted one have fixed places. That
    // needs every wanted index to be present: a longer array would otherwise hide one among the rest.
    const served = items.reduce((count, item) => count + (item.branch?.remainders.length ?? 0), 0);
    const isOpenEnded = text.charCodeAt(start) === OPEN_ARRAY && served > 0 && served === branch?.remainders.length;
    const rest = isOpenEnded ? items.splice(items.findLastIndex((item) => item.branch) + 1) : [];
    let source = '';
    let copied = start;
    for (const item of items) {
      source += `${literally(text.slice(copied, item.start))}(?:${value(item, depth + 1)})`;
      copied = item.end;
    }
    return source + (isOpenEnded ? moreItems(deepest(text, rest)) : literally(text.slice(copied, end)));
  }

  function value(item: Item, depth: number): string {
    const { start, branch } = item;
    const first = text.charCodeAt(start);
    const isKeyed = depth < MAX_KEYED_DEPTH && (branch ? branch.ending(first).length === 0 : first === OPEN_OBJECT);
    if (isKeyed) return `${itemByItem(item, depth)}|null`;
    return branch ? captured(start, branch.remainders) : anyLike(start);
  }

  const start = skipSpace(text, 0);
  const root = value({ start, end: skipValue(text, start), branch: rootFor(text.charCodeAt(start)) }, 0);
  const source = `^${text.slice(0, start)}(?=\\${text[start]})(?:${root})`;
  if (source.length > MAX_PATTERN_LENGTH) return undefined;
  const pattern = new RegExp(source);
  return pattern.test(text) ? new Layout(pattern, captures) : undefined;
}
