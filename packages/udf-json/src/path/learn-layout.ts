import { isOpener, OPEN_ARRAY, OPEN_OBJECT, QUOTE, skipSpace, skipString, skipValue } from '../json/scan.js';
import type { Branch, Remainder } from './branch.js';
import { type Item, itemsOf, MAX_KEYED_DEPTH } from './items.js';
import { type Capture, Layout } from './layout.js';
import {
  anyValue,
  literally,
  type Member,
  moreItems,
  objectWith,
  PLAIN_CHARACTERS,
  STRING_WITH_ESCAPES,
  scalarLike,
} from './patterns.js';

/** V8 does not optimise a longer pattern. */
const MAX_PATTERN_LENGTH = 20_000;
/** How many levels of any shape may lie below the learnt keys. */
const MAX_FREE_LEVELS = 3;
/** To take wanted keys in any order, a pattern repeats each of them as often as there are keys. */
const MAX_SHUFFLED_KEYS = 5;
const MAX_SHUFFLED_DEPTH = 2;

/** An exact layout has every key in its place, and is the faster. A loose one knows only the wanted keys. */
export type Fit = 'exact' | 'loose';

/** How many levels of containers a value has, counting no further than `most`. */
function levelsOf(text: string, at: number, most = MAX_FREE_LEVELS): number {
  if (most === 0 || !isOpener(text.charCodeAt(at))) return 0;
  return 1 + deepest(text, itemsOf(text, at), most - 1);
}

function deepest(text: string, items: readonly Item[], most = MAX_FREE_LEVELS): number {
  return items.reduce((levels, { start }) => Math.max(levels, levelsOf(text, start, most)), 0);
}

/** Learns from a valid document. Gives undefined if it has too many keys or levels for a pattern. */
export function learnLayout(text: string, rootFor: (opener: number) => Branch, fit: Fit): Layout | undefined {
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

  function wantedMember(item: Item, depth: number): Member {
    const key = text.slice(item.key, skipString(text, item.key as number));
    if (!isOpener(text.charCodeAt(item.start))) return { key, value: value(item, depth) };
    // Of two members with one key, the last counts, even where only the first has what a path asks for.
    const json = ++groups;
    for (const { result } of item.branch?.remainders ?? []) captures.push({ result, steps: [], plain: 0, json });
    return { key, value: `()(?:${value(item, depth)})` };
  }

  function wantedMembers(at: number, branch: Branch | undefined, depth: number): string {
    const items = itemsOf(text, at, branch);
    const wanted = items.filter((item) => item.branch);
    const isAnyOrder = wanted.length <= MAX_SHUFFLED_KEYS && depth < MAX_SHUFFLED_DEPTH;
    const places = wanted.map((own) => (isAnyOrder ? wanted : [own]).map((item) => wantedMember(item, depth + 1)));
    // This row may be the odd one that has no arrays or objects.
    return objectWith(places, branch?.keys() ?? [], Math.max(1, deepest(text, items)));
  }

  function value(item: Item, depth: number): string {
    const { start, branch } = item;
    const first = text.charCodeAt(start);
    const isKeyed = depth < MAX_KEYED_DEPTH && (branch ? branch.ending(first).length === 0 : first === OPEN_OBJECT);
    if (!isKeyed) return branch ? captured(start, branch.remainders) : anyLike(start);
    const isLoose = fit === 'loose' && first === OPEN_OBJECT;
    return `${isLoose ? wantedMembers(start, branch, depth) : itemByItem(item, depth)}|null`;
  }

  const start = skipSpace(text, 0);
  const root = value({ start, end: skipValue(text, start), branch: rootFor(text.charCodeAt(start)) }, 0);
  const source = `^${text.slice(0, start)}(?=\\${text[start]})(?:${root})`;
  if (source.length > MAX_PATTERN_LENGTH) return undefined;
  const pattern = new RegExp(source);
  return pattern.test(text) ? new Layout(pattern, captures) : undefined;
}
