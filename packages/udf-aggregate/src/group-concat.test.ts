import { INT, STRING } from '@skep/core';
import { expect, test } from 'vitest';
import { aggregateRuns } from '../test/run.js';
import { groupConcat } from './index.js';

const up = { descending: false, nullsFirst: false };
const down = { descending: true, nullsFirst: true };

test('WITHIN GROUP sorts by each key in its own direction, with NULL where it is asked for', async () => {
  const rows = [
    ['a', null, 1],
    ['b', 2, 1],
    ['c', 2, null],
    ['d', 2, 5],
    ['e', 1, 0],
  ];
  expect(await aggregateRuns(groupConcat, { types: [STRING, INT, INT], order: [up, down] }, [rows])).toBe('e,c,d,b,a');
});

test('a separator is told apart from a sort key', async () => {
  const rows = [
    [1, '|', 'z'],
    [2, '|', 'y'],
  ];
  expect(await aggregateRuns(groupConcat, { types: [INT, STRING, STRING], order: [up] }, [rows])).toBe('2|1');
});

test('keys outside WITHIN GROUP are refused', () => {
  expect(() => groupConcat([['a', ',', 1]])).toThrow(
    'Call it as group_concat(text[, separator]) [WITHIN GROUP (ORDER BY keys)].',
  );
});

test('many rows in several runs keep their order and their own separators', async () => {
  const rows = Array.from({ length: 1000 }, (_, i) => [i % 7 === 0 ? '' : `t${i}`, `<${i}>`]);
  const joined = rows.map(([text, separator], i) => (i === 0 ? text : separator + text)).join('');
  const runs = [[], rows.slice(0, 600), rows.slice(600)];
  expect(await aggregateRuns(groupConcat, { types: [STRING, STRING] }, runs)).toBe(joined);
});
