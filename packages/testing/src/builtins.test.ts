import { builtins, collections } from '@skep/builtins';
import { definitionOf, isHiveFunction } from '@skep/core';
import { describe, expect, test } from 'vitest';
import { checkFunction } from './index.js';

const OPTIONS = {
  assert_true: { nulls: false },
  histogram_numeric: { approximate: true },
};

/** Fixed within a statement, but no example could give their results. */
const CLOCKS = new Set(['current_date', 'current_timestamp']);

// The collections cannot run this themselves: this package depends on them.
describe.each(Object.entries(collections))('%s', (_name, exports) => {
  const functions = Object.values(exports)
    .filter(isHiveFunction)
    .filter((fn) => {
      const { name, examples, deterministic } = definitionOf(fn);
      return examples.length > 0 || (deterministic && !CLOCKS.has(name));
    });
  test.each(functions.map((fn) => [definitionOf(fn).name, fn]))('%s passes its checks', (name, fn) =>
    checkFunction(fn, OPTIONS[name]),
  );
});

test('no two functions share a name', () => {
  const names = builtins.map(definitionOf).flatMap(({ name, aliases }) => [name, ...aliases]);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});

test('every function has a summary', () => {
  expect(builtins.map(definitionOf).filter(({ summary }) => summary === '')).toEqual([]);
});
