import { gzipSync } from 'node:zlib';
import { collections } from '@skep/builtins';
import { isHiveFunction } from '@skep/core';
import { expect, test } from 'vitest';
import { bundleEach } from '../src/bundle.js';

const KB = 1024;

/** The large parts of core, which stand in for Java's libraries. */
const CORE_LIBRARIES = {
  decimals: /core\/dist\/module\/values\/decimal\.js/,
  time: /core\/dist\/module\/values\/timestamp\.js/,
  patterns: /core\/dist\/module\/(?:regex|time-pattern)\//,
};

function measure({ code, files }) {
  const packages = files.flatMap((file) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []);
  const own = Object.keys(CORE_LIBRARIES).filter((name) => files.some((file) => CORE_LIBRARIES[name].test(file)));
  return { size: gzipSync(code).length, libraries: [...new Set([...packages, ...own])].sort().join(' ') };
}

test('a function from text to text is under 6 KB gzipped', async () => {
  const [bundle] = await bundleEach(["export { requestPath } from '@skep/udf-url'"]);
  expect(measure(bundle).size).toBeLessThan(6 * KB);
});

test.each(Object.entries(collections))(
  "a function of %s is under 12 KB, or under 18 with core's decimals and times",
  async (from, exports) => {
    const names = Object.keys(exports).filter((name) => isHiveFunction(exports[name]));
    const needs = {};
    const bundles = await bundleEach(names.map((name) => `export { ${name} } from '${from}'`));
    for (const [i, name] of names.entries()) {
      const { size, libraries } = measure(bundles[i]);
      if (libraries === '') expect.soft(size, name).toBeLessThan(12 * KB);
      else needs[name] = libraries;
      if (/^(?:decimals|time|decimals time)$/.test(libraries)) expect.soft(size, name).toBeLessThan(18 * KB);
    }
    // So that no function gets a library by accident, through a file that it shares with another.
    expect(needs).toMatchSnapshot();
  },
);
