import { defineUdf, t } from '@skep/core';
import { expect, it } from 'vitest';
import { engineWith } from './sql.js';

const fragile = defineUdf({
  name: 'fragile',
  args: [t.int],
  returns: t.int,
  evaluate(n) {
    if (n === 2) throw new Error('not 2');
    return n;
  },
});
const isSafe = defineUdf({ name: 'is_safe', args: [t.int], returns: t.boolean, evaluate: (n) => n !== 2 });

it.each([
  't a LEFT JOIN t b ON a.n <> 2 AND fragile(a.n) = b.n',
  't a RIGHT JOIN t b ON b.n <> 2 AND a.n = fragile(b.n)',
  't a FULL JOIN t b ON a.n <> 2 AND b.n <> 2 AND fragile(a.n) <=> fragile(b.n)',
  't a JOIN t b ON a.n = b.n AND is_safe(a.n) AND fragile(a.n) = b.n',
  't a, t b, t c WHERE b.n = c.n AND is_safe(a.n) AND fragile(a.n) = b.n',
  't a LEFT JOIN t b ON a.n = b.n AND is_safe(b.n) AND a.n = fragile(b.n)',
])('calls a function in a key only for rows that pass its guard: %s', async (from) => {
  const { rows } = await engineWith([fragile, isSafe]);
  const query = `SELECT a.n, b.n FROM ${from} ORDER BY 1, 2`;
  expect(await rows(query)).toEqual(await rows(query.replaceAll('fragile', '')));
  expect(await rows(`SELECT a.n FROM ${from}`)).toEqual(expect.arrayContaining([[1], [3]]));
});

it('matches no bigint with a text that has a fraction', async () => {
  const { rows } = await engineWith();
  const tables = `WITH ids AS (SELECT cast(n AS BIGINT) AS id FROM t WHERE n > 0),
    texts AS (SELECT explode(array('1.5', '2.0', '0.5')) AS s)`;
  expect(await rows(`${tables} SELECT s, id FROM texts LEFT JOIN ids ON s = id ORDER BY s`)).toEqual([
    ['0.5', null],
    ['1.5', null],
    ['2.0', 2n],
  ]);
  expect(await rows(`${tables} SELECT s FROM texts WHERE s IN (SELECT id FROM ids)`)).toEqual([['2.0']]);
});

it('does not take a text that is no number for a NULL in NOT IN', async () => {
  const { rows } = await engineWith();
  const notIn = (texts) => rows(`SELECT n FROM t WHERE n NOT IN (SELECT explode(array(${texts})))`);
  expect(await notIn("'x', '1'")).toEqual([[2], [3]]);
  expect(await notIn("'x', NULL")).toEqual([]);
  const texts = "SELECT s FROM (SELECT explode(array('x', '1', NULL)) AS s) texts";
  for (const clause of ['WHERE', 'GROUP BY s HAVING'])
    expect(await rows(`${texts} ${clause} s NOT IN (SELECT n FROM t WHERE n > 0)`)).toEqual([['x']]);
});
