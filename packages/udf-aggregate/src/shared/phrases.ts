import { type AggregateSteps, arrayType, type Call, STRING, t } from '@skep/core';
import { checkSize } from './sizes.js';
import { type Counted, type Tally, tallying } from './tally.js';

export type Words = readonly (string | null)[];
type Text = Words | readonly (Words | null)[];
type Estimates = { ngram: Words; estfrequency: number }[];

export const text = t.oneOf(t.array(t.string), t.array(t.array(t.string)));
export const estimates = t.array(t.struct({ ngram: t.array(t.string), estfrequency: t.double }));

/** The words that fill the pattern's blanks, if the sentence matches it at `start`. A NULL word matches nothing. */
function fillers(sentence: Words, start: number, pattern: Words): string[] | undefined {
  const found: string[] = [];
  for (let i = 0; i < pattern.length; i++) {
    const word = sentence[start + i];
    if (word === null || (pattern[i] !== null && pattern[i] !== word)) return undefined;
    if (pattern[i] === null) found.push(word);
  }
  return found;
}

/** Checks the last two arguments, which ngrams and context_ngrams share. */
export function checkKAndPrecision(name: string, call: Call): Call['types'] {
  checkSize(call, 2, `The k of ${name}`);
  return checkSize(call, 3, `The precision of ${name}`);
}

/** What ngrams and context_ngrams share: counting what fills the NULL blanks of a pattern of words. */
export function phraseSteps(
  call: Call,
  pattern: Words,
): AggregateSteps<[Text, ...unknown[]], Estimates, Tally<Words>, Counted<Words>[]> {
  const k = call.constants[2] as number;
  const { add, top, ...steps } = tallying<Words>(arrayType(STRING));
  function addSentence(tally: Tally<Words>, sentence: Words | null): Tally<Words> {
    for (let start = 0; sentence !== null && start + pattern.length <= sentence.length; start++) {
      const phrase = fillers(sentence, start, pattern);
      if (phrase !== undefined) add(tally, phrase, 1);
    }
    return tally;
  }
  const [type] = call.types;
  const nested = type.kind === 'array' && type.element.kind === 'array';
  return {
    ...steps,
    iterate: (tally, words) =>
      nested ? (words as readonly (Words | null)[]).reduce(addSentence, tally) : addSentence(tally, words as Words),
    terminate: (tally) =>
      tally.size === 0 ? null : top(tally, k).map(({ value, count }) => ({ ngram: value, estfrequency: count })),
  };
}
