// Reading numbers out of a text in place, for the parsers that run on every row.

export function isDigitAt(text: string, index: number): boolean {
  // V8 deoptimizes a function that reads past the end of a string.
  return index < text.length && (text.charCodeAt(index) - 48) >>> 0 <= 9;
}

/** Where the run of digits at `start` ends, taking no more than `most`. */
export function digitsEnd(text: string, start: number, most: number): number {
  let end = start;
  while (end - start < most && isDigitAt(text, end)) end++;
  return end;
}

/** The value of a run that is known to be all digits. */
export function digitsValue(text: string, start: number, end: number): number {
  let value = 0;
  for (let i = start; i < end; i++) value = value * 10 + text.charCodeAt(i) - 48;
  return value;
}

/** The value of the two digits at `index`, or a negative number, large enough to keep `100 * a + b` negative. */
export function twoDigitsAt(text: string, index: number): number {
  const tens = text.charCodeAt(index) - 48;
  const ones = text.charCodeAt(index + 1) - 48;
  return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? tens * 10 + ones : -10_000;
}
