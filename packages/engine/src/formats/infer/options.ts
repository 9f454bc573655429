import { SkepError } from '../../errors.js';
import { didYouMean } from '../../suggest.js';
import { excerpt } from '../faults.js';
import { type DecimalMark, PLAIN_TEXT, type TextOptions } from '../format.js';
import { checkEncoding } from '../text/encoding.js';

const FORMATS = ['csv', 'tsv', 'json', 'jsonl', 'parquet'] as const;

export type InferredFormat = (typeof FORMATS)[number];

/** What a file with no DDL may leave in doubt. Messages name these as `name=value`. */
export interface InferOptions {
  readonly format?: InferredFormat;
  readonly encoding?: string;
  readonly invalid?: 'error' | 'replace';
  /** Lines above the header. */
  readonly skip?: number;
  /** Lines below the data. */
  readonly footer?: number;
  readonly header?: boolean;
  readonly delimiter?: string;
  /** Empty for none. */
  readonly quote?: string;
  readonly decimal?: DecimalMark;
  /** A text that means NULL, such as `NA`. */
  readonly null?: string;
}

interface Reader<T> {
  readonly expected: string;
  read(text: string): T | undefined;
}

function oneOf<T extends string>(...choices: readonly T[]): Reader<T> {
  return { expected: choices.join(' or '), read: (text) => choices.find((choice) => choice === text.toLowerCase()) };
}

function named<T>(expected: string, names: Record<string, T>, other?: (text: string) => T | undefined): Reader<T> {
  return { expected, read: (text) => (Object.hasOwn(names, text) ? names[text] : other?.(text)) };
}

function character(text: string): string | undefined {
  return /^[^\r\n]$/.test(text) ? text : undefined;
}

const COUNT = named<number>('a whole number', {}, (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined));

const READERS: { readonly [Name in keyof InferOptions]-?: Reader<InferOptions[Name]> } = {
  format: oneOf(...FORMATS),
  encoding: named('an encoding', {}, checkEncoding),
  invalid: oneOf('error', 'replace'),
  skip: COUNT,
  footer: COUNT,
  header: named('true or false', { true: true, false: false }),
  delimiter: named(
    'one character, or tab',
    { tab: '\t', '\\t': '\t', comma: ',', semicolon: ';', space: ' ' },
    character,
  ),
  quote: named('one character, or none', { none: '', '': '' }, character),
  decimal: named<DecimalMark>('point or comma', { point: '.', '.': '.', comma: ',', ',': ',' }),
  null: named('a text', {}, (text) => text),
};

/** Checks options as a user types them, such as `['encoding', 'GBK']`. */
export function parseInferOptions(pairs: Iterable<readonly [name: string, value: string]>): InferOptions {
  const entries = Array.from(pairs, ([name, text]) => {
    const names = Object.keys(READERS);
    if (!names.includes(name)) {
      throw new SkepError(`Unknown option "${name}".${didYouMean(name, names) || ` There are ${names.join(', ')}.`}`);
    }
    const { read, expected } = READERS[name as keyof InferOptions];
    const value = read(text);
    if (value === undefined) throw new SkepError(`The option ${name} takes ${expected}, not ${excerpt(text)}.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

export function textOptionsOf({ encoding, invalid, skip = 0, footer = 0 }: InferOptions): TextOptions {
  return {
    encoding: checkEncoding(encoding ?? PLAIN_TEXT.encoding),
    headerLines: skip,
    footerLines: footer,
    replaceInvalid: invalid === 'replace',
    inferred: true,
  };
}
