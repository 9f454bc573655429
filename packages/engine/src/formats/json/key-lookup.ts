import { detach } from '@skep/core';
import type { JsonScanner } from './scanner.js';

/** How many keys of an object are remembered. */
const REMEMBERED = 1000;

/** Finds what each key of an object stands for. Records mostly repeat their keys, so the last ones are tried first. */
export class KeyLookup<Meaning> {
  private readonly spellings: number[][] = [];
  private readonly meanings: Meaning[] = [];

  constructor(
    private readonly scanner: JsonScanner,
    private readonly resolve: (key: string) => Meaning,
  ) {}

  /** Steps over the key at this position of its object, and over the colon. */
  next(position: number): Meaning {
    const { scanner, spellings, meanings } = this;
    if (position < spellings.length && scanner.accept(spellings[position])) return meanings[position];
    const start = scanner.at;
    const meaning = this.resolve(detach(scanner.string()));
    scanner.colon();
    if (position < REMEMBERED) {
      const spelling: number[] = [];
      for (let at = start; at < scanner.at; at++) spelling.push(scanner.codes[at]);
      spellings[position] = spelling;
      meanings[position] = meaning;
    }
    return meaning;
  }
}
