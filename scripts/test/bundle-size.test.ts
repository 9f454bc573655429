import { gzipSync } from 'node:zlib';
import { collections } from '@skep/builtins';
import { isHiveFunction } from '@skep/core';
import { expect, test } from 'vitest';
import { bundleEach } from '../src/bundle.js';

const KB = 1024;

/** Core's ports of Java's libraries, which count as libraries here. */
const JAVA_LIBRARIES = /core\/dist\/module\/(?:regex|time-pattern)\//;

function measure({ code, files }) {
  const libraries = files.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  if (files.some((file) => JAVA_LIBRARIES.test(file))) libraries.push('java');
  return { size: gzipSync(code).length, libraries: [...new Set(libraries)].sort().join(' ') };
}

const [base] = (await bundleEach(["export { defineUdf, t } from '@skep/core'"])).map(measure);

test("what every function shares, Hive's types and casts, is under 14 KB gzipped", () => {
  expect(base.size).toBeLessThan(14 * KB);
});

test.each(Object.entries(collections))(
  'a function of %s adds under 6 KB, or needs a library',
  async (from, exports) => {
    const names = Object.keys(exports).filter((name) => isHiveFunction(exports[name]));
    const needs = {};
    const bundles = await bundleEach(names.map((name) => `export { ${name} } from '${from}'`));
    for (const [i, name] of names.entries()) {
      const { size, libraries } = measure(bundles[i]);
      if (libraries === '') expect.soft(size - base.size, name).toBeLessThan(6 * KB);
      else needs[name] = libraries;
    }
    // So that no function gets a library by accident, through a file that it shares with another.
    expect(needs).toMatchSnapshot();
  },
);
