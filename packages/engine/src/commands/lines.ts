import { STRING } from '@skep/core';
import type { RowSet } from '../rows.js';

/** A result of one text column. */
export function linesResult(name: string, lines: readonly string[]): RowSet {
  return textResult(
    [name],
    lines.map((line) => [line]),
  );
}

/** A result of several text columns. */
export function textResult(names: readonly string[], rows: readonly string[][]): RowSet {
  return { columns: names.map((name) => ({ name, type: STRING })), batches: [rows] };
}
