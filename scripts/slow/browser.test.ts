import { execSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { bundleEach } from '../src/bundle.js';

const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium || true', { encoding: 'utf8' }).trim();
if (executablePath === '') throw new Error('There is no chromium on PATH. Install it, or set CHROMIUM to its path.');
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** Leaves in the page what each example gave, and what it should have. */
const runExamples = (name) => `
  import { definitionOf, describeExample, isHiveFunction } from '@skep/core';
  import * as collection from '${name}';

  globalThis.outcomes = Object.values(collection).filter(isHiveFunction).flatMap((fn) =>
    definitionOf(fn).examples.map(({ args, result }) => ({
      found: describeExample(definitionOf(fn), { args, result: fn.using({ timeZone: 'UTC' })(...args) }),
      wanted: describeExample(definitionOf(fn), { args, result }),
    })),
  );`;

test.each(['string', 'date', 'url', 'json'])('every example of @skep/udf-%s holds in Chromium', async (family) => {
  const [{ code }] = await bundleEach([runExamples(`@skep/udf-${family}`)], 'iife');
  const page = await browser.newPage();
  await page.evaluate(code);
  const outcomes = await page.evaluate('globalThis.outcomes');
  expect(outcomes.length).toBeGreaterThan(20);
  expect(outcomes.map(({ found }) => found)).toEqual(outcomes.map(({ wanted }) => wanted));
});
