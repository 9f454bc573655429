import { arrayType, DOUBLE, type HiveType, t } from '@skep/core';
import { numeric } from './types.js';

/** One percentile or several, and likewise the answer for them. */
export type OneOrMany = number | readonly (number | null)[];

export const fractions = t.oneOf(numeric, t.array(t.double));

export function answerType(fractionType: HiveType): HiveType {
  return fractionType.kind === 'array' ? arrayType(DOUBLE) : DOUBLE;
}

export function listOf(wanted: OneOrMany | null): readonly (number | null)[] {
  return typeof wanted === 'number' || wanted === null ? [wanted] : wanted;
}

/** Answers for fractions that were checked, so that none is NULL. */
export function answerEach(wanted: OneOrMany, answer: (fraction: number) => number): OneOrMany {
  return typeof wanted === 'number' ? answer(wanted) : wanted.map((fraction) => answer(fraction as number));
}
