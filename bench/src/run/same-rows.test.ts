import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { checkSameRows } from './same-rows.js';

const folder = mkdtempSync(join(tmpdir(), 'skep-bench-'));
afterAll(() => rmSync(folder, { recursive: true }));

function compare(ours, theirs, { ordered = false, largestHeld = undefined } = {}) {
  const files = [ours, theirs].map((text, i) => {
    writeFileSync(join(folder, String(i)), text);
    return join(folder, String(i));
  });
  return checkSameRows(files[0], files[1], ordered, largestHeld);
}

describe.each([
  ['a small result', undefined],
  ['a result too large to hold', 0],
])('%s', (_, largestHeld) => {
  test('may come in another order, unless order is part of the answer', async () => {
    await expect(compare('a\t1\n北\t2\n', '北\t2\na\t1\n', { largestHeld })).resolves.toBeUndefined();
    await expect(compare('a\nb\n', 'a\nb\n', { largestHeld, ordered: true })).resolves.toBeUndefined();
    await expect(compare('a\nb\n', 'b\na\n', { largestHeld, ordered: true })).rejects.toThrow('differ');
  });

  test.each([
    ['a value', 'a\t1\n', 'a\t2\n'],
    ['a missing row', 'a\n', 'a\nb\n'],
    ['a missing column', 'a\n', 'a\tb\n'],
    ['which row comes twice', 'a\na\nc\n', 'b\nb\nc\n'],
    ['the last digit of a long integer', '9007199254740993\n', '9007199254740992\n'],
    ['a double, past the tolerance', '100.001\n', '100.002\n'],
    ['a NULL', 'NULL\n', '0.0\n'],
  ])('is refused for a difference in %s', async (_, ours, theirs) => {
    await expect(compare(ours, theirs, { largestHeld })).rejects.toThrow('differ');
  });
});

test('doubles may differ in spelling and in their last digits', async () => {
  await expect(compare('a\t1.25000000000001E7\n', 'a\t12500000.0\n')).resolves.toBeUndefined();
});

test('two empty results do not pass', async () => {
  await expect(compare('', '')).rejects.toThrow('Neither side');
});
