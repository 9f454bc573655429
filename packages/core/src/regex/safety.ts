// JavaScript's engine cannot be stopped once it backtracks, so it gets only texts on which its worst case is short.

import { type CharSet, contains, intersection, union } from './char-set.js';
import { childrenOf, extent, type Pattern, type Repeat, someWithin } from './pattern.js';

/** A few seconds of work, which only the most unlucky text of a length takes. */
const MAX_STEPS = 4e9;

/** A text with n of the characters in `forks` can match in at most `factor` × n ^ `degree` ways. */
interface Ways {
  readonly factor: number;
  readonly degree: number;
  /** Those at which a loop can both go on and stop. */
  readonly forks: CharSet;
}

const ONE_WAY: Ways = { factor: 1, degree: 0, forks: [] };

function both(a: Ways, b: Ways): Ways {
  return { factor: a.factor * b.factor, degree: a.degree + b.degree, forks: union([a.forks, b.forks]) };
}

/** The characters that can come first, where those of `next` can come after the pattern. */
function firstOf(pattern: Pattern, next: CharSet): CharSet {
  switch (pattern.kind) {
    case 'character':
      return pattern.set;
    case 'sequence':
      return pattern.parts.reduceRight((after, part) => firstOf(part, after), next);
    case 'choice':
      return union(pattern.parts.map((part) => firstOf(part, next)));
    case 'group':
      return firstOf(pattern.body, next);
    case 'repeat':
      return union([firstOf(pattern.body, next), pattern.min === 0 ? next : []]);
    case 'look':
      return union([firstOf(pattern.body, next), next]);
    default:
      return next;
  }
}

function waysOfChoice(parts: readonly Pattern[], next: CharSet): Ways {
  let taken: CharSet = [];
  let ways: Ways = { ...ONE_WAY, factor: 0 };
  for (const part of parts) {
    const [own, first] = [waysOf(part, next), firstOf(part, next)];
    const open = intersection(taken, first).length > 0 || extent(part, 'min') === 0;
    taken = union([taken, first]);
    ways = {
      factor: open ? ways.factor + own.factor : Math.max(ways.factor, own.factor),
      degree: Math.max(ways.degree, own.degree),
      forks: union([ways.forks, own.forks]),
    };
  }
  return ways;
}

function waysOfRepeat({ body, min, max }: Repeat, next: CharSet): Ways {
  const first = firstOf(body, []);
  const { factor, degree, forks } = waysOf(body, max > 1 ? union([first, next]) : next);
  const rounds = { factor: factor === 1 ? 1 : factor ** max, degree: degree === 0 ? 0 : degree * max, forks };
  const shared = intersection(first, next);
  if (shared.length === 0) return rounds;
  return both(
    rounds,
    Number.isFinite(max) ? { ...ONE_WAY, factor: max - min + 1 } : { factor: 1, degree: 1, forks: shared },
  );
}

/** A fork multiplies the ways only if the next character does not settle it. */
function waysOf(pattern: Pattern, next: CharSet): Ways {
  switch (pattern.kind) {
    case 'sequence': {
      let after = next;
      return pattern.parts.reduceRight((ways, part) => {
        const own = waysOf(part, after);
        after = firstOf(part, after);
        return both(ways, own);
      }, ONE_WAY);
    }
    case 'choice':
      return waysOfChoice(pattern.parts, next);
    case 'repeat':
      return waysOfRepeat(pattern, next);
    case 'group':
      return waysOf(pattern.body, next);
    case 'look':
      return waysOf(pattern.body, []);
    default:
      return ONE_WAY;
  }
}

function isLongLoop(pattern: Pattern): boolean {
  return pattern.kind === 'repeat' && pattern.max > 100;
}

/** Whether a try can read far and then fail. A loop at the very end cannot: the match is made by then. */
function canFailLate(pattern: Pattern): boolean {
  if (pattern.kind === 'look') return someWithin(pattern, isLongLoop);
  const children = childrenOf(pattern);
  return children.some((child, i) =>
    pattern.kind === 'repeat' || (pattern.kind === 'sequence' && i < children.length - 1)
      ? someWithin(child, isLongLoop)
      : canFailLate(child),
  );
}

function isAnchored(pattern: Pattern): boolean {
  if (pattern.kind === 'sequence') return pattern.parts.length > 0 && isAnchored(pattern.parts[0]);
  return pattern.kind === 'boundary' && pattern.source === '^';
}

/** The ways in which some loops can share out a number of places among them. */
function sharings(places: number, loops: number): number {
  let count = 1;
  for (let loop = 1; loop <= loops; loop++) count *= (places + loop) / loop;
  return count;
}

/** Tells the texts that a translatable pattern is sure to be done with soon. */
export function safetyTest(pattern: Pattern): (text: string) => boolean {
  const { factor, degree, forks } = waysOf(pattern, []);
  if (factor > MAX_STEPS || degree > 1000) return () => false;
  const passes = (canFailLate(pattern) ? 1 : 0) + (isAnchored(pattern) ? 0 : 1);
  let alwaysSafe = 0;
  for (let step = 2 ** 29; step >= 1; step /= 2) {
    if (factor * sharings(alwaysSafe + step, degree + passes) <= MAX_STEPS) alwaysSafe += step;
  }
  // Finding all the matches in a text asks about it again and again.
  let lastText = '';
  let lastAnswer = true;
  const hasFewForks = (text: string): boolean => {
    let count = 0;
    for (let i = 0; i < text.length; i++) if (contains(forks, text.codePointAt(i) as number)) count++;
    return factor * sharings(count, degree) * sharings(text.length, passes) <= MAX_STEPS;
  };
  return (text) => {
    if (text.length <= alwaysSafe) return true;
    if (text !== lastText) lastAnswer = hasFewForks(text);
    lastText = text;
    return lastAnswer;
  };
}
