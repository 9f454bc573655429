import type { Dataset } from '../datasets/dataset.js';

export type Target =
  /** DuckDB's wall time over skep's is at least this. */
  | { readonly kind: 'speed'; readonly times: number }
  /** skep's wall time over that of `node -e 0` is at most this. */
  | { readonly kind: 'start'; readonly times: number }
  /** skep's peak memory is below this. */
  | { readonly kind: 'memory'; readonly bytes: number }
  /** skep is timed alone. */
  | { readonly kind: 'alone' };

export type LibraryCall = 'query' | 'stream' | 'addRows';

export interface Case {
  readonly name: string;
  readonly data: readonly Dataset[];
  /** Its input as a share of `--size`. By default, 1. */
  readonly scale?: number;
  /** Its input, whatever `--size` says. */
  readonly bytes?: number;
  /** Runs it through this call of the library, not the CLI. DuckDB then hands its rows to JavaScript too. */
  readonly library?: LibraryCall;
  /** Each dataset is a table. */
  readonly hive: string;
  /** For the CLI. */
  readonly flags?: readonly string[];
  /**
   * The forms of the query, of which the fastest counts; by default, the HiveQL as it is. Each dataset is a table, and
   * `$name` is the pattern of its files. DuckDB gives the right answer even where the target does not call for its time.
   */
  readonly duckdb?: readonly string[];
  /** Whether DuckDB gets the user's JavaScript functions. */
  readonly javascript?: boolean;
  /** For a script that stores its rows and prints none: the query that reads them back, which is not timed. */
  readonly readBack?: string;
  /** Whether the order of the rows is part of the answer. */
  readonly ordered?: boolean;
  readonly target?: Target;
}

export const QUARTER = 0.25;
