import fc from 'fast-check';
import { expect, test } from 'vitest';
import { instr, length, locate, lpad, reverse, substr, trim } from './index.js';

const characters = fc.oneof(
  fc.array(fc.constantFrom('a', '蜂', '🐝'), { maxLength: 70, size: 'max' }),
  fc.array(fc.constantFrom('a', '蜂'), { maxLength: 70, size: 'max' }),
);
const count = fc.integer({ min: -80, max: 80 });
const options = { seed: 1, numRuns: 1000 };

test('substr and length count characters', () => {
  fc.assert(
    fc.property(characters, count, count, (all, position, size) => {
      const start = position < 0 ? all.length + position : Math.max(position - 1, 0);
      const rest = start < 0 ? [] : all.slice(start);
      expect(length(all.join(''))).toBe(all.length);
      expect(substr(all.join(''), position)).toBe(rest.join(''));
      expect(substr(all.join(''), position, size)).toBe(rest.slice(0, Math.max(size, 0)).join(''));
    }),
    options,
  );
});

test('instr and locate count characters', () => {
  fc.assert(
    fc.property(characters, characters, (before, after) => {
      const text = `${before.join('')}x${after.join('')}`;
      expect([instr(text, 'x'), instr(text, 'x', -1)]).toEqual([before.length + 1, before.length + 1]);
      expect(locate('x', text, before.length + 1)).toBe(before.length + 1);
      expect(locate('x', text, before.length + 2)).toBe(0);
    }),
    options,
  );
});

test('padding, trimming and reversing keep surrogate pairs whole', () => {
  expect(lpad('🐝', 4, '🍯x')).toBe('🍯x🍯🐝');
  expect(lpad('🐝🐝🐝', 1, ' ')).toBe('🐝');
  expect(trim('🐝🐜a🐜🐝', '🐝')).toBe('🐜a🐜');
  expect(reverse(`${'🐝'.repeat(5000)}a`)).toBe(`a${'🐝'.repeat(5000)}`);
});
