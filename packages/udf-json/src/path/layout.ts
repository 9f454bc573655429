import type { Remainder } from './branch.js';
import { follow } from './follow.js';
import type { Results } from './path-scanner.js';

/**
 * Where a match may hold a result: ready in the group `plain` (0 for none), or else as JSON in the group `json`. It
 * overrides the earlier ones, and empty JSON stands for NULL.
 */
export interface Capture extends Remainder {
  readonly plain: number;
  readonly json: number;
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
    for (let i = 0; i < results.length; i++) results[i] = null;
    for (let i = 0; i < captures.length; i++) {
      const { result, steps, plain, json } = captures[i];
      const ready = plain === 0 ? undefined : match[plain];
      if (ready !== undefined) results[result] = ready;
      else if (match[json] !== undefined) results[result] = match[json] === '' ? null : follow(match[json], steps);
    }
    return true;
  }
}
