import { expect, test } from 'vitest';
import { concat } from './concat.js';

test('binaries are joined as bytes, even if they are not text', () => {
  expect(concat(Uint8Array.of(255), Uint8Array.of(254, 0))).toEqual(Uint8Array.of(255, 254, 0));
});
