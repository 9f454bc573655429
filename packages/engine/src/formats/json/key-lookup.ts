import { detach } from '@skep/core';
import type { JsonScanner } from './scanner.js';

/** How many places in an object, and how many beginnings of keys, are remembered. */
const REMEMBERED = 1000;
const MOST_ALIKE = 8;
const WORD = 4;

/** A key as it was written, with its colon. */
interface Spelling<Meaning> {
  readonly length: number;
  /** Its bytes, four to a word. The last word may overlap the one before. */
  readonly words: readonly number[];
  readonly meaning: Meaning;
}

function hasWords(view: DataView, start: number, { length, words }: Spelling<unknown>): boolean {
  const last = words.length - 1;
  for (let i = 0; i < last; i++) if (view.getInt32(start + i * WORD, true) !== words[i]) return false;
  return view.getInt32(start + length - WORD, true) === words[last];
}

/** Finds what each key of an object stands for. Records mostly repeat their keys, so the last ones are tried first. */
export class KeyLookup<Meaning> {
  private readonly byPosition: (Spelling<Meaning> | undefined)[] = [];
  private readonly byFirstWord = new Map<number, Spelling<Meaning>[]>();

  constructor(
    private readonly scanner: JsonScanner,
    private readonly resolve: (key: string) => Meaning,
  ) {}

  /** Steps over the key at this position of its object, and over the colon. */
  next(position: number): Meaning {
    const { scanner, byPosition } = this;
    const { view, at } = scanner;
    const last = position < byPosition.length ? byPosition[position] : undefined;
    if (last === undefined || !hasWords(view, at, last)) return this.other(position);
    scanner.at = at + last.length;
    return last.meaning;
  }

  private other(position: number): Meaning {
    const { scanner, byFirstWord } = this;
    const { view, at } = scanner;
    const firstWord = view.getInt32(at, true);
    const alike = byFirstWord.get(firstWord) ?? [];
    let spelling = alike.find((known) => hasWords(view, at, known));
    if (spelling === undefined) {
      spelling = this.read();
      if (spelling.length < WORD) return spelling.meaning;
      if (alike.length < MOST_ALIKE && byFirstWord.size < REMEMBERED) byFirstWord.set(firstWord, [...alike, spelling]);
    }
    if (position < REMEMBERED) this.byPosition[position] = spelling;
    scanner.at = at + spelling.length;
    return spelling.meaning;
  }

  private read(): Spelling<Meaning> {
    const { scanner } = this;
    const { view, at: start } = scanner;
    const meaning = this.resolve(detach(scanner.string()));
    scanner.colon();
    const length = scanner.at - start;
    const words: number[] = [];
    for (let at = 0; at < length && length >= WORD; at += WORD)
      words.push(view.getInt32(start + Math.min(at, length - WORD), true));
    return { length, words, meaning };
  }
}
