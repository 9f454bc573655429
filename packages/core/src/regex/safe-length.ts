// JavaScript's engine cannot be stopped once it backtracks, so it gets only texts on which its worst case is short.

import { type CharSet, intersection, union } from './char-set.js';
import { childrenOf, extent, type Pattern, someWithin } from './pattern.js';

/** A few seconds of work, which only the most unlucky text of a length takes. */
const MAX_STEPS = 4e9;

/** At most `factor` × length ^ `degree` ways to match a text. */
interface Ways {
  readonly factor: number;
  readonly degree: number;
}

const ONE_WAY: Ways = { factor: 1, degree: 0 };

function both(a: Ways, b: Ways): Ways {
  return { factor: a.factor * b.factor, degree: a.degree + b.degree };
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
    default:
      return next;
  }
}

function overlap(a: CharSet, b: CharSet): boolean {
  return intersection(a, b).length > 0;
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
    case 'choice': {
      let taken: CharSet = [];
      return pattern.parts.reduce(
        ({ factor, degree }, part) => {
          const [own, first] = [waysOf(part, next), firstOf(part, next)];
          const open = overlap(taken, first) || extent(part, 'min') === 0;
          taken = union([taken, first]);
          return {
            factor: open ? factor + own.factor : Math.max(factor, own.factor),
            degree: Math.max(degree, own.degree),
          };
        },
        { factor: 0, degree: 0 },
      );
    }
    case 'repeat': {
      const { body, min, max } = pattern;
      const first = firstOf(body, []);
      const { factor, degree } = waysOf(body, max > 1 ? union([first, next]) : next);
      const rounds = { factor: factor === 1 ? 1 : factor ** max, degree: degree === 0 ? 0 : degree * max };
      if (!overlap(first, next)) return rounds;
      return both(rounds, Number.isFinite(max) ? { factor: max - min + 1, degree: 0 } : { factor: 1, degree: 1 });
    }
    case 'group':
      return waysOf(pattern.body, next);
    case 'look':
      return waysOf(pattern.body, []);
    default:
      return ONE_WAY;
  }
}

function isEndlessLoop(pattern: Pattern): boolean {
  return pattern.kind === 'repeat' && !Number.isFinite(pattern.max);
}

/** Whether a try can read far and then fail. A loop at the very end cannot: the match is made by then. */
function canFailLate(pattern: Pattern): boolean {
  if (pattern.kind === 'look') return someWithin(pattern, isEndlessLoop);
  const children = childrenOf(pattern);
  return children.some((child, i) =>
    pattern.kind === 'repeat' || (pattern.kind === 'sequence' && i < children.length - 1)
      ? someWithin(child, isEndlessLoop)
      : canFailLate(child),
  );
}

function isAnchored(pattern: Pattern): boolean {
  if (pattern.kind === 'sequence') return pattern.parts.length > 0 && isAnchored(pattern.parts[0]);
  return pattern.kind === 'boundary' && pattern.source === '^';
}

/** The longest text that a translatable pattern is sure to be done with soon. */
export function safeLength(pattern: Pattern): number {
  const { factor, degree } = waysOf(pattern, []);
  const loops = degree + (canFailLate(pattern) ? 1 : 0) + (isAnchored(pattern) ? 0 : 1);
  if (factor > MAX_STEPS || loops > 50) return -1;
  // The loops share the text out among them, in length ^ loops / loops! ways.
  let budget = MAX_STEPS / factor;
  for (let count = 2; count <= loops; count++) budget *= count;
  return budget ** (1 / Math.max(loops, 1)) - loops;
}
