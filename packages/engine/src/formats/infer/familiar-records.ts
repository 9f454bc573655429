// Most records of a long file tell a survey nothing new, and a regular expression passes over those far quicker.

import type { CsvFormat } from '../format.js';
import type { TypeGuess } from './type-guess.js';

/** V8 does not optimise the pattern of many more. */
const MOST_COLUMNS = 200;
/** The pattern's stack grows with each record. */
const MOST_AT_ONCE = 1024;

export interface Findings {
  readonly format: CsvFormat;
  readonly guesses: readonly TypeGuess[];
  readonly isPlain: boolean;
  readonly allQuoted: boolean;
  readonly singleLine: boolean;
}

function escaped(character: string): string {
  return character && `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function hasPlainSyntax({ separator, quote, escape: mark, spaced, decimalMark, nullText }: CsvFormat): boolean {
  const mayBeInValue = /[\w.: -]/.test(separator + quote);
  return !mayBeInValue && !spaced && mark === undefined && decimalMark === undefined && nullText === undefined;
}

/**
 * A sticky pattern for records that would change none of these findings, nor any that follow from them. It stops short
 * of the last record that is not blank, since that one may be a row of totals.
 */
export function familiarRecords({ format, guesses, isPlain, allQuoted, singleLine }: Findings): RegExp | undefined {
  if (!hasPlainSyntax(format) || guesses.length > MOST_COLUMNS) return undefined;
  const [separator, quote] = [escaped(format.separator), escaped(format.quote)];
  const quotedRun = singleLine ? `[^${quote}\\r\\n]*` : `[^${quote}]*`;
  const fields = guesses.map((guess) => {
    const isText = guess.kind === 'text';
    const bare = isText ? `[^${separator}${quote}\\r\\n]*` : `(?:${guess.pattern})?`;
    const quoted = quote + (isText ? `${quotedRun}(?:${quote}${quote}${quotedRun})*` : bare) + quote;
    const forms = [...(allQuoted ? [] : [bare]), ...(isPlain || !quote ? [] : [quoted])];
    return `(?:${forms.join('|') || '(?!)'})`;
  });
  const startsWithValue = `${quote && `${quote}?`}[^\\s${separator}${quote}]`;
  // Further on, a character that is not ASCII might be a space.
  const hasLaterValue = `[${separator}${quote}]+(?![${separator}${quote}])[!-~]`;
  const isNotBlank = `(?=${startsWithValue}|${hasLaterValue})`;
  return new RegExp(`(?:${isNotBlank}${fields.join(separator)}\\r?\\n${isNotBlank}){0,${MOST_AT_ONCE}}`, 'y');
}
