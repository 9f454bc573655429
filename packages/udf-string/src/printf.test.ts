import { expect, test } from 'vitest';
import { printf } from './printf.js';

test('takes arguments by number, and again', () => {
  expect(printf('%2$s %1$s %<S %s%n%%', 'a', 'b')).toBe('b a A a\n%');
});

test('counts width and precision in characters', () => {
  expect(printf('%3.1s', '🐝🐝')).toBe('  🐝');
});

test.each([
  ['%d', 'printf cannot use "%d": it got string. Try CAST(... AS INT).'],
  ['%s %s', 'printf cannot use "%s": there is no argument for it.'],
  ['100%', 'printf cannot use "%": there is no such conversion. Write %% for a percent sign.'],
  ['%05s', 'printf cannot use "%05s": the flag "0" is out of place.'],
  ['%tY', 'printf cannot use "%t": times are not supported. Use %s with date_format.'],
  ['%999999999s', 'printf cannot use "%999999999s": a width or precision can be at most 100000.'],
])('refuses %s', (format, message) => {
  expect(() => printf(format, 'a')).toThrow(message);
});
