import { isHiveFunction } from '@skep/core';
import { describe, expect, test } from 'vitest';
import { builtins, collections } from './index.js';

describe.each(Object.entries(collections))('%s', (_name, exports) => {
  const functions = Object.values(exports).filter(isHiveFunction);
  test.each(functions.map((fn) => [fn.definition.name, fn]))('%s gives the results of its examples', async (_, fn) => {
    const { kind, summary, examples, deterministic } = fn.definition;
    expect(summary).not.toBe('');
    if (deterministic) expect(examples).not.toEqual([]);
    const call = fn.using({ timeZone: 'UTC' });
    for (const { args, result } of examples)
      expect(await (kind === 'udaf' ? call(args) : call(...args))).toEqual(result);
  });
});

test('no two functions share a name', () => {
  const names = builtins.flatMap(({ definition }) => [definition.name, ...definition.aliases]);
  expect(names.filter((name, i) => names.indexOf(name) !== i)).toEqual([]);
});
