// `${env:NAME}` is read when the job runs. Until then, a word that is valid in both names and strings stands for it.

import { STRING } from '@skep/core';
import type { RegisteredFunction } from '@skep/engine/plan';
import { innerFunction } from './inner-function.js';

const PLACEHOLDER = /skepenv0([\da-f]+)x/g;

export function placeholderFor(name: string): string {
  return `skepenv0${Buffer.from(name).toString('hex')}x`;
}

export function isLate(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0;
}

export function restoreVariables(text: string): string {
  return text.replace(PLACEHOLDER, (_, hex: string) => `\${env:${Buffer.from(hex, 'hex')}}`);
}

/** A string literal with a placeholder becomes a call of this, so that nothing is computed from it ahead of time. */
export const LATE_TEXT = 'skep late text';

/** `values` has the final text of each literal. While planning it is empty. */
export function lateText(values: ReadonlyMap<string, string>): RegisteredFunction {
  return innerFunction(LATE_TEXT, STRING, (literal: string) => values.get(literal) ?? notYetKnown(literal));
}

export function notYetKnown(what: string): never {
  throw new Error(`${what} is not known until the job runs.`);
}
