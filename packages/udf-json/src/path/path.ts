import { OPEN_ARRAY, OPEN_OBJECT } from '../json/scan.js';

/** A key, an index, or a run of subscripts with a wildcard among them, as in `[*][0]`. */
export type Step = string | number | readonly (number | '*')[];

export interface Path {
  /** The brackets that a document may open with. None, for a path that Hive cannot read: it finds nothing. */
  readonly openers: readonly number[];
  readonly steps: readonly Step[];
}

// Hive ends a key at the first character that is not among these, and has only the ASCII ones.
const KEY = /^[\w\s:\u0080-\uffff-]+/;
const SUBSCRIPT = /\[(\d+|\*)\]/g;
const NOWHERE: Path = { openers: [], steps: [] };

function subscripts(segment: string): Step[] {
  const found = Array.from(segment.matchAll(SUBSCRIPT), ([, index]) => (index === '*' ? '*' : Number(index)));
  return found.includes('*') ? [found] : found;
}

/** Reads `$.store.fruit[0].type` as Hive does, which passes over whatever is neither a key nor a subscript. */
export function parsePath(text: string): Path {
  if (text === '$') return { openers: [OPEN_OBJECT, OPEN_ARRAY], steps: [] };
  if (!text.startsWith('$.') && !text.startsWith('$[')) return NOWHERE;
  const segments = text.slice(text[1] === '.' ? 2 : 1).split('.');
  const isOnArray = segments[0].startsWith('[');
  const steps: Step[] = [];
  for (const [i, segment] of segments.entries()) {
    if (i > 0 || !isOnArray) {
      const key = KEY.exec(segment);
      if (key === null) return NOWHERE;
      steps.push(key[0]);
    }
    for (const step of subscripts(segment)) steps.push(step);
  }
  return { openers: [isOnArray ? OPEN_ARRAY : OPEN_OBJECT], steps };
}

/** The path to one key of the outermost object, whatever characters that key has. */
export function keyPath(key: string | null): Path {
  return key === null ? NOWHERE : { openers: [OPEN_OBJECT], steps: [key] };
}
