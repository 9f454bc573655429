import { BOOLEAN, cached, characterOffset, compileJavaRegex, implicitCost, STRING } from '@skep/core';
import { SkepError } from '../errors.js';
import { constant, type Expression, operation } from '../plan/expression.js';
import { allOf, anyOf, test } from '../plan/expression-tools.js';
import { castTo } from './cast.js';
import { once } from './once.js';
import { BINARY, type Operator, type Site, wrongTypes } from './operator.js';

type Matcher = (text: string) => boolean;

/** The part of a LIKE pattern between two `%`: texts to match, and null for each `_`. */
type Segment = (string | null)[];

function segmentsOf(pattern: string): Segment[] {
  const segments: Segment[] = [[]];
  for (const [piece] of pattern.matchAll(/[%_]|(?:\\[%_]|[^%_])+/g)) {
    if (piece === '%') segments.push([]);
    else segments[segments.length - 1].push(piece === '_' ? null : piece.replace(/\\([%_])/g, '$1'));
  }
  return segments;
}

/** Where a segment that starts at `start` ends, or -1 if it does not match there. */
function matchAt(text: string, segment: Segment, start: number): number {
  let position = start;
  for (const piece of segment) {
    if (piece === null ? position >= text.length : !text.startsWith(piece, position)) return -1;
    position = piece === null ? characterOffset(text, 1, position) : position + piece.length;
  }
  return position;
}

/** Where the first match at or after `from` ends, or -1. With `toEnd`, it must reach the end of the text. */
function search(text: string, segment: Segment, from: number, toEnd: boolean): number {
  for (let start = from; start <= text.length; start++) {
    if (typeof segment[0] === 'string') start = text.indexOf(segment[0], start);
    if (start < 0) break;
    const end = matchAt(text, segment, start);
    if (end >= 0 && (!toEnd || end === text.length)) return end;
  }
  return -1;
}

/** Takes the first match of each segment in turn, which never needs to backtrack as a regular expression would. */
function compileLike(pattern: string): Matcher {
  const [first, ...rest] = segmentsOf(pattern);
  const last = rest.pop();
  return (text) => {
    let position = matchAt(text, first, 0);
    if (last === undefined) return position === text.length;
    for (let i = 0; i < rest.length && position >= 0; i++) position = search(text, rest[i], position, false);
    return position >= 0 && (last.length === 0 || search(text, last, position, true) >= 0);
  };
}

/** A pattern that is invalid, or that backtracks too much, is the query's fault. */
function orUserError<T>(step: (text: string) => T, text: string): T {
  try {
    return step(text);
  } catch (error) {
    throw new SkepError((error as Error).message);
  }
}

function compileRlike(pattern: string): Matcher {
  // Hive matches nothing with an empty pattern.
  if (pattern === '') return () => false;
  const regex = orUserError(compileJavaRegex, pattern);
  const find: Matcher = (text) => regex.find(text);
  return (text) => orUserError(find, text);
}

function asTexts(args: readonly Expression[], site: Site): Expression[] {
  if (args.some(({ type }) => implicitCost(type, STRING) === undefined)) throw wrongTypes(args, site);
  return args.map((arg) => castTo(arg, STRING, site.environment.context));
}

function matching(name: string, compile: (pattern: string) => Matcher, summary: string, aliases?: string[]): Operator {
  return {
    name,
    aliases,
    usage: `text ${name.toUpperCase()} pattern`,
    summary,
    arity: BINARY,
    bind: (args, site) => operation(name, asTexts(args, site), BOOLEAN),
    compute([text, pattern], { args: [, given] }, loop) {
      const fixed = given.kind === 'constant' && given.value !== null;
      return `${fixed ? loop.ref(compile(given.value as string)) : `${loop.ref(cached(compile))}(${pattern})`}(${text})`;
    },
  };
}

function likeSeveral(quantifier: 'any' | 'all'): Operator {
  return {
    name: `like${quantifier}`,
    usage: `text LIKE ${quantifier.toUpperCase()} (pattern, ...)`,
    summary: `Whether the text matches ${quantifier} of the patterns.`,
    arity: [2, Number.POSITIVE_INFINITY],
    bind(args, site) {
      const [value, ...patterns] = asTexts(args, site);
      if (patterns.some((pattern) => pattern.kind === 'constant' && pattern.value === null))
        return constant(null, BOOLEAN);
      return once(value, (text) =>
        (quantifier === 'any' ? anyOf : allOf)(patterns.map((pattern) => test('like', text, pattern))),
      );
    },
  };
}

export const patternOperators: readonly Operator[] = [
  matching('like', compileLike, 'Whether the whole text matches, where _ is any one character and % any number.'),
  matching('rlike', compileRlike, 'Whether a Java regular expression matches somewhere in the text.', ['regexp']),
  likeSeveral('any'),
  likeSeveral('all'),
];
