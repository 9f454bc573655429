import type { ContextOptions, Example } from '@skep/core';

export interface CheckOptions extends Pick<ContextOptions, 'settings'> {
  /** Checked after the function's own. */
  readonly examples?: readonly Example[];
  /** The paths that a script would name with ADD FILE. */
  readonly files?: readonly string[];
  /** Say false for a function that is meant to throw on a NULL. */
  readonly nulls?: boolean;
  /** How far apart fractional numbers may be, as a share of their size. By default 1e-9. */
  readonly tolerance?: number;
  /** Say true for an aggregate that estimates: its merges must work, but need not agree with a single pass. */
  readonly approximate?: boolean;
  /** Chooses the random rows and splits. The same seed always gives the same ones. */
  readonly seed?: number;
  /** How many random inputs an aggregate gets for each example. By default 100. */
  readonly runs?: number;
}
