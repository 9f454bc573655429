import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tokensOf } from '../../test/show-syntax.js';
import { printString, printTokens } from './print.js';
import { readStatement } from './script.js';
import type { Token } from './token.js';

const bare = (tokens: readonly Token[]) => tokens.map(({ kind, text }) => [kind, text]);

test('prints a query as a person would write it', () => {
  const tokens = tokensOf('select t . a , f( "x" )[ 0 ] -- c\n from `t` where a in ( 1 )');
  expect(printTokens(tokens)).toBe("select t.a, f('x')[0] from `t` where a in (1)");
});

test('any tokens, printed, lex to the same tokens', () => {
  const words = 'a 1a e5 1 1. .5 2L . - / * < = > ! | ( ) [ ] , ? : `a``b` "s"'.split(' ');
  const roundTrip = fc.property(fc.array(fc.constantFrom(...words)), (chosen) => {
    const tokens = tokensOf(chosen.join(' '));
    expect(bare(tokensOf(printTokens(tokens)))).toEqual(bare(tokens));
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 1000 });
});

test('any string, printed, reads back equal in a script', () => {
  const unit = fc.constantFrom(...'\\\'"\r\n\0\x01017u%_${};中😀', '\ud800', '${a}');
  const roundTrip = fc.property(fc.string({ unit }), (value) => {
    const text = printString(value);
    const span = { source: { name: 'test', text }, start: 0, end: text.length };
    expect(bare(readStatement(span, { variable: () => undefined }).tokens())).toEqual([['string', value]]);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 500 });
});
