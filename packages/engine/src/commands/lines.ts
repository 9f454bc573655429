import { STRING } from '@skep/core';
import type { RowSet } from '../rows.js';

/** A result of one text column. */
export function linesResult(name: string, lines: readonly string[]): RowSet {
  return { columns: [{ name, type: STRING }], batches: [lines.map((line) => [line])] };
}
