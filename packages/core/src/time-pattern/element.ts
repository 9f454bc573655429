import type { Field, Moment, Parsed } from './fields.js';
import { hasWordAt } from './names.js';

export const NO_MATCH = -1;

/** One piece of a compiled pattern. */
export interface Element {
  format(moment: Moment): string;
  /** Reads it at `index` and gives the index after it, or NO_MATCH. */
  parse(text: string, index: number, into: Parsed): number;
  /** Set if it is always this text. */
  readonly literal?: string;
  /** Set if it is a field that takes this many digits in the years 1 to 9999. */
  readonly digits?: { readonly field: Field; readonly width: number };
}

type Match = (text: string, index: number, word: string) => boolean;

function matcher(ignoreCase: boolean): Match {
  return ignoreCase ? hasWordAt : (text, index, word) => text.startsWith(word, index);
}

export function literal(word: string, ignoreCase: boolean): Element {
  const matches = matcher(ignoreCase);
  return {
    literal: word,
    format: () => word,
    parse: (text, index) => (matches(text, index, word) ? index + word.length : NO_MATCH),
  };
}

/** A field written as a word. `first` is the value that the first of the names stands for. */
export function named(field: Field, names: readonly string[], first: number, ignoreCase: boolean): Element {
  const matches = matcher(ignoreCase);
  return {
    format: (moment) => names[moment.get(field) - first],
    parse(text, index, into) {
      // Of equal names, such as the J of three months, Java takes the last.
      for (let i = names.length - 1; i >= 0; i--) {
        if (!matches(text, index, names[i])) continue;
        into.set(field, first + i);
        return index + names[i].length;
      }
      return NO_MATCH;
    },
  };
}

export function sequence(elements: readonly Element[]): Element {
  return {
    format(moment) {
      let text = '';
      for (const element of elements) text += element.format(moment);
      return text;
    },
    parse(text, start, into) {
      let index = start;
      for (let i = 0; i < elements.length && index !== NO_MATCH; i++) index = elements[i].parse(text, index, into);
      return index;
    },
  };
}

export function zeroPadded(value: number, width: number): string {
  const digits = `${value}`;
  return digits.length >= width ? digits : digits.padStart(width, '0');
}
