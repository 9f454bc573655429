import { OPEN_OBJECT, skipContainer, skipValue } from '../json/scan.js';
import type { Branch } from './branch.js';

/** How deep the keys of a document are learnt. */
export const MAX_KEYED_DEPTH = 8;

export interface Item {
  /** Where a member's key begins. */
  readonly key?: number;
  readonly start: number;
  readonly end: number;
  branch: Branch | undefined;
}

/** The members or elements of a valid container, each with the paths that go through it. */
export function itemsOf(text: string, at: number, parent?: Branch): Item[] {
  const isObject = text.charCodeAt(at) === OPEN_OBJECT;
  const items: Item[] = [];
  skipContainer(text, at, 0, (_text, start, item) => {
    const branch = isObject ? parent?.member(text, item) : parent?.element(item);
    // Of two members with one key, the last counts.
    if (branch) for (const earlier of items) if (earlier.branch === branch) earlier.branch = undefined;
    const end = skipValue(text, start);
    items.push({ key: isObject ? item : undefined, start, end, branch });
    return end;
  });
  return items;
}
