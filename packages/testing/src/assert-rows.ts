import { inspect } from 'node:util';
import { isPlainObject, tagOf } from '@skep/core';
import { diffArrays } from 'diff';
import { DEFAULT_TOLERANCE, matches, takeFirst } from './matches.js';

export interface RowOptions {
  /** Say true for a query with no ORDER BY. */
  readonly anyOrder?: boolean;
  /** How far apart fractional numbers may be, as a share of their size. By default 1e-9. */
  readonly tolerance?: number;
}

/** How many matching rows are shown on each side of a difference. */
const CONTEXT = 2;

/** A value as it would be written among the expected rows. */
function show(value: unknown): string {
  if (tagOf(value) !== undefined) return inspect(String(value));
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return String(value);
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (value instanceof Map) return `new Map(${show([...value])})`;
  if (!isPlainObject(value)) return inspect(value, { breakLength: Number.POSITIVE_INFINITY });
  const fields = Object.entries(value).map(([name, item]) => `${name}: ${show(item)}`);
  return `{ ${fields.join(', ')} }`;
}

function contextLines(rows: readonly object[]): string[] {
  const lines = rows.map((row) => `  ${show(row)}`);
  const hidden = lines.length - 2 * CONTEXT;
  return hidden > 1 ? lines.toSpliced(CONTEXT, hidden, `  ... ${hidden} more rows match`) : lines;
}

/** The actual rows, with those that are expected first and in the expected order. */
function aligned(actual: readonly object[], expected: readonly object[], tolerance: number): object[] {
  const rest = [...actual];
  const found = expected.filter((row) => takeFirst(rest, (candidate) => matches(candidate, row, tolerance)));
  return [...found, ...rest];
}

/** Throws, with a diff, unless the rows are the expected ones. */
export function assertRows(
  actual: readonly object[],
  expected: readonly object[],
  { anyOrder = false, tolerance = DEFAULT_TOLERANCE }: RowOptions = {},
): void {
  const changes = diffArrays([...expected], anyOrder ? aligned(actual, expected, tolerance) : [...actual], {
    comparator: (wanted, found) => wanted === found || matches(found, wanted, tolerance),
  });
  if (changes.every(({ added, removed }) => !added && !removed)) return;
  const lines = changes.flatMap(({ added, removed, value }) =>
    added || removed ? value.map((row) => `${added ? '+' : '-'} ${show(row)}`) : contextLines(value),
  );
  const error = new Error(['The rows differ (- expected, + actual):', ...lines].join('\n'));
  Error.captureStackTrace(error, assertRows);
  throw error;
}
