export const MAX_RESULT_LENGTH = 100_000_000;

export const LIMIT_DETAILS = 'A result of more than 100 million characters is an error.';

/** Refuses a result before it is built, so that a wrong count cannot exhaust memory. */
export function checkResultLength(name: string, length: number): void {
  if (length > MAX_RESULT_LENGTH) {
    throw new RangeError(`${name} would make ${length} characters, but the limit is ${MAX_RESULT_LENGTH}.`);
  }
}
