import { stringAt } from '../json/scalars.js';
import { OPEN_ARRAY, OPEN_OBJECT, QUOTE, skipPlainCharacters } from '../json/scan.js';
import type { Path, Step } from './path.js';

/** What is left of a path at some point in a document, and which of the results it gives. */
export interface Remainder {
  readonly result: number;
  readonly steps: readonly Step[];
}

/** Several paths merged by their common beginnings, so that one pass over a document serves them all. */
export class Branch {
  /** The branches that go on by a key, if the value here is an object. */
  private readonly members: Branch[] = [];
  /** Those that go on by an index, if it is an array. */
  private readonly elements: Branch[] = [];
  private readonly endingAtObject: readonly Remainder[];
  private readonly endingAtArray: readonly Remainder[];
  private isSplit = false;

  constructor(
    readonly remainders: readonly Remainder[],
    readonly step: string | number = '',
  ) {
    this.endingAtObject = remainders.filter(({ steps }) => typeof steps[0] !== 'string');
    this.endingAtArray = remainders.filter(({ steps }) => typeof steps[0] !== 'number');
  }

  static root(paths: readonly Path[], opener: number): Branch {
    return new Branch(
      paths.flatMap(({ openers, steps }, result) => (openers.includes(opener) ? { result, steps } : [])),
    );
  }

  /** The paths that need the whole of a value that begins with this character, and not just one of its items. */
  ending(first: number): readonly Remainder[] {
    if (first === OPEN_OBJECT) return this.endingAtObject;
    return first === OPEN_ARRAY ? this.endingAtArray : this.remainders;
  }

  /** The branch for the member whose key opens at `quote`. */
  member(text: string, quote: number): Branch | undefined {
    if (!this.isSplit) this.split();
    const end = skipPlainCharacters(text, quote + 1);
    const decoded = text.charCodeAt(end) === QUOTE ? undefined : stringAt(text, quote);
    for (const branch of this.members) {
      const key = branch.step as string;
      if (decoded === undefined ? key.length === end - quote - 1 && text.startsWith(key, quote + 1) : key === decoded) {
        return branch;
      }
    }
    return undefined;
  }

  byKey(): readonly Branch[] {
    if (!this.isSplit) this.split();
    return this.members;
  }

  keys(): string[] {
    return this.byKey().map(({ step }) => step as string);
  }

  element(index: number): Branch | undefined {
    if (!this.isSplit) this.split();
    return this.elements.find(({ step }) => step === index);
  }

  /** Done on first use, so that a path costs no more than the documents are deep. */
  private split(): void {
    this.isSplit = true;
    for (const step of new Set(this.remainders.map(({ steps }) => steps[0]))) {
      if (typeof step !== 'string' && typeof step !== 'number') continue;
      const onward = this.remainders.flatMap(({ result, steps }) =>
        steps[0] === step ? { result, steps: steps.slice(1) } : [],
      );
      (typeof step === 'string' ? this.members : this.elements).push(new Branch(onward, step));
    }
  }
}
