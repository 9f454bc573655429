import {
  codeAt,
  INVALID,
  type ItemVisitor,
  isOpener,
  OPEN_ARRAY,
  OPEN_OBJECT,
  skipContainer,
  skipSpace,
  skipValue,
} from '../json/scan.js';
import { Branch } from './branch.js';
import { follow } from './follow.js';
import type { Path } from './path.js';

export type Results = (string | null)[];

/** Checks a document of any shape in one pass, and picks up the values of some paths on the way. */
export class PathScanner {
  private readonly onObject: Branch;
  private readonly onArray: Branch;

  constructor(
    paths: readonly Path[],
    private readonly results: Results,
  ) {
    this.onObject = Branch.root(paths, OPEN_OBJECT);
    this.onArray = Branch.root(paths, OPEN_ARRAY);
  }

  /** The paths that apply to a document with this opening bracket. */
  root(opener: number): Branch {
    return opener === OPEN_OBJECT ? this.onObject : this.onArray;
  }

  /** Fills in the results, and says whether the document is valid. If it is not, they are all NULL. */
  read(text: string): boolean {
    const { results } = this;
    const at = skipSpace(text, 0);
    const first = codeAt(text, at);
    for (let i = 0; i < results.length; i++) results[i] = null;
    if (isOpener(first) && this.visit(this.root(first), text, at, 0) !== INVALID) return true;
    results.fill(null);
    return false;
  }

  private visit(branch: Branch, text: string, at: number, depth: number): number {
    const first = codeAt(text, at);
    const ending = branch.ending(first);
    let end: number;
    if (ending.length === branch.remainders.length) {
      end = skipValue(text, at, depth);
    } else {
      // Of two members with one key, the last counts, even where only the first has what a path asks for.
      for (const { result } of branch.remainders) this.results[result] = null;
      end = skipContainer(text, at, depth, this.itemVisitor(branch, first, depth + 1));
    }
    if (end !== INVALID)
      for (const { result, steps } of ending) this.results[result] = follow(text.slice(at, end), steps);
    return end;
  }

  private itemVisitor(parent: Branch, opener: number, depth: number): ItemVisitor {
    return (text, value, item) => {
      const branch = opener === OPEN_OBJECT ? parent.member(text, item) : parent.element(item);
      return branch === undefined ? skipValue(text, value, depth) : this.visit(branch, text, value, depth);
    };
  }
}
