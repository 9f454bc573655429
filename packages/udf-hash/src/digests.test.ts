import { expect, test } from 'vitest';
import native from '#lazy/digest';
import portable from '../lazy/digest.cjs';

const ALGORITHMS = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'] as const;

test.each(ALGORITHMS)('%s is the same in a browser as in Node', (algorithm) => {
  const inputs = ['', 'hive', '蜂🐝', '\ud800', 'x'.repeat(5000), new Uint8Array([9, 0, 255]).subarray(1)];
  expect(native).not.toBe(portable);
  expect(inputs.map(portable(algorithm))).toEqual(inputs.map(native(algorithm)));
});
