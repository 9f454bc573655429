// JavaScript's own Unicode data, turned into character sets.

import { cached } from '../functions/cached.js';
import { type CharSet, contains, intersection, listed, type Range, union } from './char-set.js';

let allCharacters: string | undefined;

/** Every character in order, without the surrogates, which are none. */
function listAllCharacters(): string {
  const units = new Uint16Array(0xf800 + 2 * 0x100000);
  let next = 0;
  for (let unit = 0; unit <= 0xffff; unit++) if (unit < 0xd800 || unit > 0xdfff) units[next++] = unit;
  for (let offset = 0; offset < 0x100000; offset++) {
    units[next++] = 0xd800 + (offset >> 10);
    units[next++] = 0xdc00 + (offset & 0x3ff);
  }
  return new TextDecoder('utf-16le').decode(units);
}

function codePointOf(character: string): number {
  return character.codePointAt(0) as number;
}

/** The members of a JavaScript class such as `[\p{L}_]`. Throws a SyntaxError for an unknown property. */
export const membersOf: (source: string) => CharSet = /* @__PURE__ */ cached((source) => {
  const runs = new RegExp(`${source}+`, 'gu');
  allCharacters ??= listAllCharacters();
  return Array.from(allCharacters.matchAll(runs), ([run]): Range => {
    return [codePointOf(run), codePointOf(Array.from(run.slice(-2)).at(-1) as string)];
  });
});

/** Java maps case one character at a time, so a mapping to several, such as ß to SS, does not count. */
function mapped(character: string, result: string): string {
  return result.length === character.length ? result : character;
}

/** The same for all cases of a letter. */
export function foldCase(codePoint: number, unicode: boolean): number {
  if (codePoint > 127 && !unicode) return codePoint;
  const character = String.fromCodePoint(codePoint);
  const upper = mapped(character, character.toUpperCase());
  return codePointOf(upper.toLowerCase());
}

let unicodeCases: readonly (readonly number[])[] | undefined;

function groupByFold(): number[][] {
  const groups = new Map<number, number[]>();
  for (const [first, last] of membersOf('\\p{Changes_When_Casemapped}')) {
    for (let codePoint = first; codePoint <= last; codePoint++) {
      const folded = foldCase(codePoint, true);
      groups.set(folded, [...(groups.get(folded) ?? []), codePoint]);
    }
  }
  return [...groups.values()];
}

/** Adds the other cases of each letter: of ASCII letters only, unless `unicode`. */
export function withOtherCases(set: CharSet, unicode: boolean): CharSet {
  if (!unicode) {
    return union([set, intersection(set, listed('A-Za-z')).map(([first, last]): Range => [first ^ 32, last ^ 32])]);
  }
  unicodeCases ??= groupByFold();
  const letters = unicodeCases.filter((cases) => cases.some((codePoint) => contains(set, codePoint))).flat();
  return union([set, letters.map((codePoint): Range => [codePoint, codePoint])]);
}
