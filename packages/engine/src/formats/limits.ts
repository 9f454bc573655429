import { SkepError } from '../errors.js';

/** The longest line of a text file, and the longest CSV record. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024;

export const LINE_LIMIT = `the limit of ${MAX_LINE_BYTES / 1024 / 1024} MiB`;

/** How deep the arrays and objects of a JSON record may nest. */
export const MAX_JSON_NESTING = 1000;

/** The most fields of a CSV record, and the most columns of a file with no DDL. */
export const MAX_FIELDS = 20_000;

export function tooManyFields(path: string, line: number): SkepError {
  return new SkepError(`${path} line ${line} has more fields than the limit of ${MAX_FIELDS}.`);
}

export function lineTooLong(path: string, line: number): SkepError {
  return new SkepError(`${path} line ${line} is longer than ${LINE_LIMIT}. Check that it is text with line breaks.`);
}
