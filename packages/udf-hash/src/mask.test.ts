import { expect, test } from 'vitest';
import { mask, maskFirstN } from './index.js';

test('a character beyond the BMP is masked as one, by its kind', () => {
  expect(mask('𝐀🐝', 'X', 'x', 'n', '*')).toBe('X*');
  expect(maskFirstN('🐝bee', 2)).toBe('🐝xee');
});

test('a count that is no number is refused', () => {
  expect(() => maskFirstN('bee', 'two')).toThrow('A mask needs a whole number, but got "two".');
});
