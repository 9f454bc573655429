import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineUdaf, defineUdf, defineUdtf, IntWritable, t, UDAFEvaluator } from '@skep/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkFunction } from './index.js';

const fault = (fn, options?) =>
  checkFunction(fn, options).then(
    () => 'no fault',
    (error) => error.message,
  );

const total = (changes = {}) =>
  defineUdaf({
    name: 'total',
    args: [t.int],
    returns: t.int,
    init: () => 0,
    iterate: (sum, x) => sum + x,
    merge: (sum, other) => sum + other,
    terminate: (sum) => sum,
    examples: [
      { args: [[1], [2], [6]], result: 9 },
      { args: [], result: 0 },
    ],
    ...changes,
  });

describe('an aggregate', () => {
  test('passes if it is sound', () => checkFunction(total()));

  test('whose merge forgets the state is shrunk to one row and an empty partial', async () => {
    expect(await fault(total({ merge: (_sum, other) => other }))).toBe(
      'total over (1) gives 1 in a single pass, but 0 when merged from [(1)] + [no rows].',
    );
  });

  test('that takes a mean of means is caught with the fewest rows that show it', async () => {
    const mean = total({
      returns: t.double,
      init: () => null,
      iterate: (state, x) => ({ sum: (state?.sum ?? 0) + x, count: (state?.count ?? 0) + 1 }),
      terminatePartial: (state) => state && state.sum / state.count,
      merge: (state, x) => (x === null ? state : { sum: (state?.sum ?? 0) + x, count: (state?.count ?? 0) + 1 }),
      terminate: (state) => state && state.sum / state.count,
      examples: [{ args: [[1], [3]], result: 2 }],
    });
    expect(await fault(mean)).toMatch(/^total over \(-?\d+\), \(-?\d+\), \(-?\d+\) gives .* in a single pass, but/);
  });

  test('whose partials cannot be merged twice is caught', async () => {
    const once = total({
      init: () => ({ iterated: 0, merged: 0 }),
      iterate: (state, x) => ({ ...state, iterated: state.iterated + x }),
      terminatePartial: (state) => state.iterated,
      merge: (state, x) => ({ ...state, merged: state.merged + x }),
      terminate: (state) => state.iterated + state.merged,
    });
    expect(await fault(once)).toBe('total over (1) gives 1 in a single pass, but 0 when merged twice from [(1)].');
  });

  test('that cannot end with no rows is caught', async () => {
    const steps = {
      init: () => [],
      iterate: (all, x) => [...all, x],
      merge: (all, more) => [...all, ...more],
      terminate: (all) => all.reduce((a, b) => a + b),
    };
    expect(await fault(total(steps))).toBe(
      'total over no rows fails in a single pass: Reduce of empty array with no initial value',
    );
  });

  test('whose partial cannot travel is caught, until it lists its class', async () => {
    class Sum {
      value = 0;
      add(x) {
        this.value += x;
        return this;
      }
      get() {
        return this.value;
      }
    }
    const steps = {
      init: () => new Sum(),
      iterate: (sum, x) => sum.add(x),
      merge: (sum, other) => sum.add(other.get()),
      terminate: (sum) => sum.get(),
    };
    expect(await fault(total(steps))).toContain('it holds a Sum, which cannot travel between threads');
    await checkFunction(total({ ...steps, classes: [Sum] }));
  });

  test('that returns no state is caught', async () => {
    expect(await fault(total({ iterate() {} }))).toBe(
      'total over (1), (2), (6) fails in a single pass: iterate returned nothing. Return the state.',
    );
  });

  test('that estimates need not agree with itself, but must match its examples', async () => {
    const last = { merge: (_sum, other) => other };
    await checkFunction(total(last), { approximate: true });
    expect(await fault(total({ merge: (sum) => sum }), { approximate: true })).toContain('its example says 9');
  });

  test("in Hive's class form is checked too", async () => {
    class Total extends UDAFEvaluator<number> {
      signatures = [this.signature([IntWritable], IntWritable)];
      sum = 0;
      init() {}
      iterate(x) {
        this.sum += x?.get() ?? 0;
      }
      terminatePartial() {
        return this.sum;
      }
      merge(other) {
        this.sum = other;
      }
      terminate() {
        return new IntWritable(this.sum);
      }
    }
    expect(await fault(Total, { examples: [{ args: [[1], [2]], result: 3 }] })).toContain('[(1)] + [no rows]');
  });
});

const half = (changes = {}) =>
  defineUdf({
    name: 'half',
    args: [t.int],
    returns: t.int,
    evaluate: (x) => x / 2,
    examples: [{ args: [4], result: 2 }],
    ...changes,
  });

describe('a scalar function', () => {
  test('passes if it is sound', () => checkFunction(half()));

  test('may take a narrow integer', () => checkFunction(half({ args: [t.tinyint] })));

  test.each([
    [{ evaluate: (x) => x }, 'half(4) gives 4 when called directly, but its example says 2.'],
    [
      { examples: [{ args: [3], result: 1.5 }] },
      'half(3) fails when called directly: the number 1.5 where int was declared',
    ],
    [{ examples: [] }, 'half has no example to check. Add examples: [{ args: [...], result: ... }].'],
  ])('is caught with %o', async (changes, message) => {
    expect(await fault(half(changes))).toBe(message);
  });

  test('that treats a constant and a column differently is caught', async () => {
    const setup =
      ({ constants }) =>
      (x) =>
        constants[0] === undefined ? x / 2 : 0;
    expect(await fault(half({ setup }))).toBe('half(4) gives 0 in SQL with constants, but its example says 2.');
  });

  test('that asks for NULLs and then trips on one is caught', async () => {
    const careless = half({ args: [t.int.nullable()], evaluate: (x) => x.valueOf() / 2 });
    expect(await fault(careless)).toMatch(/^half\(NULL\) fails on a NULL: .*Cannot read properties of null/);
    await checkFunction(careless, { nulls: false });
  });

  test('gets its files and settings', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'skep-check-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'size.txt'), 'abc');
    const setup =
      ({ context }) =>
      (x) =>
        x - context.readFile('size.txt').length + Number(context.setting('extra'));
    await checkFunction(half({ setup }), { files: [join(folder, 'size.txt')], settings: { extra: '1' } });
  });
});

test('a table function with a wrong row is caught', async () => {
  const letters = defineUdtf({
    name: 'letters',
    args: [t.string],
    columns: [t.string.as('letter')],
    process: (text) => text.split('').map((letter) => [letter]),
    examples: [{ args: ['ab'], result: [['a'], ['c']] }],
  });
  expect(await fault(letters)).toBe(
    "letters('ab') gives ('a'), ('b') when called directly, but its example says ('a'), ('c').",
  );
});
