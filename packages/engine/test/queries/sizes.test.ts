import { expect, test } from 'vitest';
import {
  MAX_EXPANSION_DEPTH,
  MAX_EXPANSIONS,
  MAX_JOIN_DEPTH,
  MAX_NESTING,
  MAX_SCRIPT_LENGTH,
  MAX_STATEMENT_TOKENS,
  MAX_TREE_DEPTH,
} from '../../src/parse/limits.js';
import { engineWith } from './sql.js';

const list = (length: number, item: (i: number) => string, separator = ', ') =>
  Array.from({ length }, (_, i) => item(i)).join(separator);

function nest(depth: number, core: string, wrap: (inner: string, level: number) => string): string {
  return depth === 0 ? core : wrap(nest(depth - 1, core, wrap), depth);
}

test('5,000 columns are computed, stored, sorted and grouped', async () => {
  const { rows } = await engineWith();
  await rows(`CREATE TABLE wide AS SELECT ${list(5000, (i) => `n + ${i} AS c${i}`)} FROM t; SELECT 1`);
  expect(await rows('SELECT DISTINCT * FROM wide ORDER BY c4999 LIMIT 1')).toEqual([
    Array.from({ length: 5000 }, (_, i) => i + 1),
  ]);
});

test.each([
  ['10,000 numbers in IN', `SELECT count(*) FROM t WHERE n IN (${list(10_000, (i) => `${i + 2}`)})`, 2n],
  [
    '10,000 items in IN, one not constant',
    `SELECT count(*) FROM t WHERE n IN (4 - n, ${list(10_000, (i) => `${i + 3}`)})`,
    2n,
  ],
  ['10,000 rows of VALUES', `SELECT count(*) FROM (VALUES ${list(10_000, (i) => `(${i})`)}) v`, 10_000n],
  [
    '500 branches of UNION ALL',
    `SELECT count(*) FROM (${list(500, (i) => `SELECT n + ${i} m FROM t`, ' UNION ALL ')}) u`,
    2000n,
  ],
  [
    '500 branches of UNION',
    `SELECT count(*) FROM (${list(500, (i) => `SELECT n + ${i} m FROM t`, ' UNION ')}) u`,
    503n,
  ],
  [
    '2,000 branches of CASE',
    `SELECT sum(CASE ${list(2000, (i) => `WHEN n = ${2000 - i} THEN ${i}`, ' ')} END) FROM t`,
    5994n,
  ],
  ['2,000 conditions in OR', `SELECT count(*) FROM t WHERE ${list(2000, (i) => `n = ${i + 2}`, ' OR ')}`, 2n],
  ['900 terms in a sum', `SELECT sum(${list(900, () => 'n', ' + ')}) FROM t`, 5400n],
  ['250 joins', `SELECT count(*) FROM t ${list(MAX_JOIN_DEPTH, (i) => `JOIN t t${i} ON t${i}.n = t.n`, ' ')}`, 3n],
  [
    '30 subqueries nested in FROM',
    `SELECT count(*) FROM ${nest(30, 't', (inner) => `(SELECT n + n - n AS n FROM ${inner}) s`)} WHERE n > 1`,
    2n,
  ],
  [
    '30 subqueries nested in IN',
    `SELECT count(*) FROM t WHERE ${nest(30, 'n > 1', (inner) => `n IN (SELECT n FROM t WHERE ${inner})`)}`,
    2n,
  ],
  [
    '30 subqueries nested in NOT IN',
    `SELECT count(*) FROM t WHERE ${nest(30, 'n > 1', (inner) => `n NOT IN (SELECT n FROM t WHERE n > 0 AND ${inner})`)}`,
    2n,
  ],
  ['30 scalar subqueries nested', `SELECT ${nest(30, 'count(*) FROM t', (inner) => `(SELECT ${inner})`)}`, 4n],
  [
    '30 correlated subqueries nested',
    `SELECT count(*) FROM t t31 WHERE ${nest(30, 'n > 1', (inner, i) => `EXISTS (SELECT 1 FROM t t${i} WHERE t${i}.n = t${i + 1}.n AND ${inner})`)}`,
    2n,
  ],
  [
    '30 correlated aggregates nested',
    `SELECT count(*) FROM t t31 WHERE ${nest(30, 'n > 1', (inner, i) => `n = (SELECT max(n) FROM t t${i} WHERE t${i}.n = t${i + 1}.n AND ${inner})`)}`,
    2n,
  ],
  [
    '30 steps that each have a correlated subquery',
    `SELECT count(*) FROM ${nest(30, 't', (inner) => `(SELECT * FROM ${inner} a WHERE EXISTS (SELECT 1 FROM t WHERE t.n = a.n))`)} s`,
    3n,
  ],
  [
    '200 common tables in a chain',
    `WITH w0 AS (SELECT n FROM t), ${list(200, (i) => `w${i + 1} AS (SELECT n + 1 AS n FROM w${i})`)} SELECT sum(n) FROM w200`,
    606n,
  ],
])('%s', async (_, sql, expected) => {
  expect(await (await engineWith()).rows(sql)).toEqual([[expected]]);
});

test.each([
  ['a long script', `SELECT '${'x'.repeat(MAX_SCRIPT_LENGTH)}'`, MAX_SCRIPT_LENGTH],
  ['a statement of many words', `SELECT 1${',1'.repeat(MAX_STATEMENT_TOKENS / 2)}`, MAX_STATEMENT_TOKENS],
  ['deep parentheses', `SELECT ${'('.repeat(50_000)}1${')'.repeat(50_000)}`, MAX_NESTING],
  ['deep subqueries', `SELECT * FROM ${nest(500, 't', (inner) => `(SELECT * FROM ${inner}) s`)}`, MAX_NESTING],
  ['a long sum', `SELECT 1${' + 1'.repeat(20_000)}`, MAX_TREE_DEPTH],
  [
    'common tables that double',
    `WITH w0 AS (SELECT 1), ${list(40, (i) => `w${i + 1} AS (SELECT * FROM w${i} UNION SELECT * FROM w${i})`)} SELECT * FROM w40`,
    MAX_EXPANSIONS,
  ],
  [
    'a long chain of common tables',
    `WITH w0 AS (SELECT 1), ${list(1500, (i) => `w${i + 1} AS (SELECT * FROM w${i})`)} SELECT * FROM w1500`,
    MAX_EXPANSION_DEPTH,
  ],
  [
    'correlated subqueries that double',
    `SELECT * FROM ${nest(30, 't', (inner) => `(SELECT (SELECT max(n + a.n) FROM t) AS n FROM ${inner} a)`)} s`,
    5000,
  ],
  ['a long chain of joins', `SELECT 1 FROM t ${list(300, (i) => `JOIN t t${i}`, ' ')}`, MAX_JOIN_DEPTH],
  ['a wide cube', `SELECT 1 FROM t GROUP BY CUBE (${list(13, (i) => `n + ${i}`)})`, 4096],
])('%s is refused, with the limit', async (_, sql, limit) => {
  expect(await (await engineWith()).error(sql)).toMatch(new RegExp(`limit (of|is) ${limit}\\b`));
});
