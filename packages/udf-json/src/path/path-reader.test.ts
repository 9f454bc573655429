import { formatDouble } from '@skep/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { edits, paths, tokens, variants } from '../../test/documents.js';
import { hiveNumeral } from '../json/scalars.js';
import { skipSpace } from '../json/scan.js';
import { parseJson } from '../json/tree.js';
import { follow } from './follow.js';
import { learnLayout } from './learn-layout.js';
import { parsePath } from './path.js';
import { PathReader } from './path-reader.js';
import { PathScanner } from './path-scanner.js';

function scan(wanted, text) {
  const results = wanted.map(() => 'stale');
  return { isValid: new PathScanner(wanted, results).read(text), results };
}

test('the scanner finds what a walk over the whole tree finds', () => {
  const property = fc.property(tokens, paths, edits, (parts, wanted, changes) => {
    for (const text of variants(parts, changes)) {
      const value = text.slice(skipSpace(text, 0));
      const expected = wanted.map(({ openers, steps }) =>
        openers.includes(value.charCodeAt(0)) && parseJson(value, 'ignore') !== undefined ? follow(value, steps) : null,
      );
      expect(scan(wanted, text).results).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('whatever JSON.stringify writes is read back', () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    const json = JSON.stringify([value]);
    expect(JSON.parse(follow(json, []))).toEqual(JSON.parse(json));
  });
  fc.assert(property, { seed: 2 });
});

test.each(['exact', 'loose'])(
  'a layout that is %s accepts only valid documents, and agrees with the scanner',
  (fit) => {
    let accepted = 0;
    const property = fc.property(tokens, paths, edits, (parts, wanted, changes) => {
      const scanner = new PathScanner(wanted, []);
      const layout = learnLayout(parts.join(''), (opener) => scanner.root(opener), fit);
      for (const text of variants(parts, changes)) {
        const results = wanted.map(() => 'stale');
        if (!layout?.read(text, results)) continue;
        accepted++;
        expect({ isValid: true, results }).toEqual(scan(wanted, text));
      }
    });
    fc.assert(property, { seed: 3, numRuns: 600 });
    expect(accepted).toBeGreaterThan(800);
  },
);

test('a loose layout serves rows with other keys, in another order, or without the wanted ones', () => {
  const scanner = new PathScanner(['$.a', '$.b.c'].map(parsePath), []);
  const layout = learnLayout('{"a":1,"x":2,"b":{"c":"s"}}', (opener) => scanner.root(opener), 'loose');
  const results = [null, null];
  expect(layout.read('{"y":[1], "b":{"z":true,"c":"t"}, "ab":0}', results)).toBe(true);
  expect(results).toEqual([null, 't']);
  expect(layout.read('{"b":{"c":"u"},"x":3,"a":4}', results)).toBe(true);
  expect(results).toEqual(['4', 'u']);
  expect(layout.read('{"b":{"c":"u"},"b":{}}', results)).toBe(true);
  expect(results).toEqual([null, null]);
});

test('a fraction is spelled as its double', () => {
  const numeral = fc.stringMatching(/^-?(0|[1-9]\d{0,8})\.0{0,4}\d{1,9}$/);
  fc.assert(
    fc.property(numeral, (text) => hiveNumeral(text) === formatDouble(Number(text))),
    { seed: 4, numRuns: 1000 },
  );
});

test('long values, whole or damaged, are read after a layout is learnt', () => {
  const reader = new PathReader([parsePath('$.id')]);
  const row = (text, list, end = '}') => `{"text":"${text}","list":[${list}],"id":7${end}`;
  for (let i = 0; i < 20; i++) reader.read(row('x', '[1]'));
  for (const count of [5000, 2_000_000]) {
    const [text, list] = ['\\n'.repeat(count), `${'[1] , '.repeat(count)}1`];
    expect(reader.read(row(text, list))).toEqual(['7']);
    expect(reader.read(row(text, list, ''))).toEqual([null]);
  }
});

test('documents whose keys never repeat are read', () => {
  const reader = new PathReader([parsePath('$.id')]);
  const ids = Array.from({ length: 10_000 }, (_, i) => String(i));
  expect(ids.map((id) => reader.read(`{"\\tkey${id}":1,"id":${id}}`)[0])).toEqual(ids);
});
