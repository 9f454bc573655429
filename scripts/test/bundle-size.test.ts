import { gzipSync } from 'node:zlib';
import { collections } from '@skep/builtins';
import { isHiveFunction } from '@skep/core';
import { expect, test } from 'vitest';
import { bundleEach } from '../src/bundle.js';

const KB = 1024;

/** The large parts of core, which stand in for Java's and Hive's libraries. */
const CORE_LIBRARIES = {
  decimals: /core\/dist\/module\/values\/decimal\.js/,
  time: /core\/dist\/module\/values\/date\.js/,
  patterns: /core\/dist\/module\/(?:regex\/|time-pattern\/compile)/,
  classes: /core\/dist\/module\/hive\//,
};

function measure({ code, files }) {
  const packages = files.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  const own = Object.keys(CORE_LIBRARIES).filter((name) => files.some((file) => CORE_LIBRARIES[name].test(file)));
  return { size: gzipSync(code).length, libraries: [...new Set([...packages, ...own])].sort().join(' ') };
}

test.each([
  ['a function from text to text', 4, "export { requestPath } from '@skep/udf-url'"],
  [
    "a user's own function",
    8.5,
    `import { defineUdf, t } from '@skep/core';
     export const same = defineUdf({ name: 'same', args: [t.string], returns: t.string, evaluate: (text) => text });`,
  ],
])('%s is under %d KB gzipped', async (_, limit, module) => {
  const [bundle] = await bundleEach([module]);
  expect(measure(bundle).size).toBeLessThan(limit * KB);
});

test.each(Object.entries(collections))('a function of %s is under 9 KB, or needs a library', async (from, exports) => {
  const names = Object.keys(exports).filter((name) => isHiveFunction(exports[name]));
  const needs = {};
  const bundles = await bundleEach(names.map((name) => `export { ${name} } from '${from}'`));
  for (const [i, name] of names.entries()) {
    const { size, libraries } = measure(bundles[i]);
    if (libraries === '') expect.soft(size, name).toBeLessThan(9 * KB);
    else needs[name] = libraries;
    if (/^(?:decimals|time|decimals time)$/.test(libraries)) expect.soft(size, name).toBeLessThan(15 * KB);
  }
  // So that no function gets a library by accident, through a file that it shares with another.
  expect(needs).toMatchSnapshot();
});
