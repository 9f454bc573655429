import { expect, test } from 'vitest';
import { lpad, repeat, rpad, space } from './index.js';

test.each([
  ['repeat', () => repeat('ab', 1_000_000_000)],
  ['space', () => space(2_000_000_000)],
  ['lpad', () => lpad('a', 2_000_000_000, 'b')],
  ['rpad', () => rpad('a', 2_000_000_000, 'b')],
])('%s refuses a huge result', (name, call) => {
  expect(call).toThrow(`${name} would make 2000000000 characters, but the limit is 100000000.`);
});
