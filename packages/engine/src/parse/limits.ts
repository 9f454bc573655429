import { SkepError, type Span } from '../errors.js';

/** The longest script, in characters. It holds for a statement after substitution too. */
export const MAX_SCRIPT_LENGTH = 16 * 1024 * 1024;

/** The most words, literals and symbols in one statement. */
export const MAX_STATEMENT_TOKENS = 1_000_000;

/** How deep parentheses, CASE expressions and types may nest. */
export const MAX_NESTING = 100;

/** How tall a query's tree may grow. Each link of a chain such as `a + b + c`, or of a run of joins, adds a level. */
export const MAX_TREE_DEPTH = 1000;

/** How often one statement may use views and common tables. Each use is planned anew, so a chain can double at each link. */
export const MAX_EXPANSIONS = 2000;

/** How many views and common tables may lie one inside the other. */
export const MAX_EXPANSION_DEPTH = 250;

/** How many joins and lateral views a row may pass. Each is one more loop inside the last. */
export const MAX_JOIN_DEPTH = 250;

/** How often a variable may lead to another, as Hive's `hive.variable.substitute.depth`. */
export const MAX_VARIABLE_DEPTH = 40;

export function checkLength(length: number, what: 'script' | 'statement', at: Span): void {
  if (length <= MAX_SCRIPT_LENGTH) return;
  throw new SkepError(
    `This ${what} is longer than the limit of ${MAX_SCRIPT_LENGTH} characters. Put bulk data in a file and use LOAD DATA.`,
    at,
  );
}

export function checkNesting(depth: number, at: Span | undefined): void {
  if (depth <= MAX_NESTING) return;
  throw new SkepError(`This is nested deeper than the limit of ${MAX_NESTING} levels. Break it into steps.`, at);
}

export function checkExpansions(count: number, depth: number, at: Span): void {
  if (depth >= MAX_EXPANSION_DEPTH) {
    throw new SkepError(
      `This chain of views and WITH tables is longer than the limit of ${MAX_EXPANSION_DEPTH}. Store one in a temporary table.`,
      at,
    );
  }
  if (count <= MAX_EXPANSIONS) return;
  throw new SkepError(
    `This query uses views and WITH tables more often than the limit of ${MAX_EXPANSIONS}, counting those inside others. Store one in a temporary table.`,
    at,
  );
}

export function checkTreeDepth(depth: number, at: Span | undefined): void {
  if (depth <= MAX_TREE_DEPTH) return;
  throw new SkepError(
    `This chain of operators, joins or queries is longer than the limit of ${MAX_TREE_DEPTH}. Break it into steps.`,
    at,
  );
}
