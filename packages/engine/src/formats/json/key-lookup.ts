import { detach } from '@skep/core';
import type { JsonScanner } from './scanner.js';

/** How many keys of an object are remembered. */
const REMEMBERED = 1000;
const WORD = 4;

/** A key as it was written, with its colon. */
interface Spelling<Meaning> {
  readonly length: number;
  /** Its codes. In UTF-8 they go four to a word, and the last word may overlap the one before. */
  readonly parts: readonly number[];
  readonly meaning: Meaning;
}

function hasWords(view: DataView, start: number, { length, parts }: Spelling<unknown>): boolean {
  const last = parts.length - 1;
  for (let i = 0; i < last; i++) if (view.getInt32(start + i * WORD, true) !== parts[i]) return false;
  return view.getInt32(start + length - WORD, true) === parts[last];
}

/**
 * Finds what each key of an object stands for. Records mostly repeat their keys, so the last ones are tried first. It
 * serves a scanner of decoded text or one of UTF-8, but not both.
 */
export class KeyLookup<Meaning> {
  private readonly spellings: Spelling<Meaning>[] = [];

  constructor(
    private readonly scanner: JsonScanner,
    private readonly resolve: (key: string) => Meaning,
  ) {}

  /** Steps over the key at this position of its object, and over the colon. */
  next(position: number): Meaning {
    const { scanner, spellings } = this;
    if (position >= spellings.length) return this.read(position);
    const { view, at } = scanner;
    const known = spellings[position];
    if (view === undefined) return scanner.accept(known.parts) ? known.meaning : this.read(position);
    if (!hasWords(view, at, known)) return this.read(position);
    scanner.at = at + known.length;
    return known.meaning;
  }

  private read(position: number): Meaning {
    const { scanner, spellings } = this;
    const { view, codes, at: start } = scanner;
    const meaning = this.resolve(detach(scanner.string()));
    scanner.colon();
    const length = scanner.at - start;
    if (position < REMEMBERED && position <= spellings.length && length >= WORD) {
      const parts: number[] = [];
      for (let at = 0; at < length; at += view ? WORD : 1) {
        parts.push(view ? view.getInt32(start + Math.min(at, length - WORD), true) : codes[start + at]);
      }
      spellings[position] = { length, parts, meaning };
    }
    return meaning;
  }
}
