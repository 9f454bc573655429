import { Decimal } from '@skep/core';
import { expect, test } from 'vitest';
import { formatNumber } from './format-number.js';

test('a decimal rounds a tie to even, and a double by its exact value', () => {
  expect(formatNumber(Decimal.of('1234.565'), 2)).toBe('1,234.56');
  expect(formatNumber(1234.565, 2)).toBe('1,234.57');
});

test('a bigint keeps every digit', () => {
  expect(formatNumber(9223372036854775807n, 1)).toBe('9,223,372,036,854,775,807.0');
});

test.each(['', 'a;', '0#', '#.#.#', "'#"])('the pattern "%s" is refused', (pattern) => {
  expect(() => formatNumber(1, pattern)).toThrow(`"${pattern}" is not a number pattern. Try one like '#,##0.00'.`);
});
