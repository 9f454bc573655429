import { expect, test } from 'vitest';
import { queryTree, tokensOf } from '../../test/show-syntax.js';
import { parseExpression, parseQuery } from './parse-query.js';

const many = (count: number, item: (i: number) => string, separator = ', ') =>
  Array.from({ length: count }, (_, i) => item(i)).join(separator);
const nest = (depth: number, open: string, core: string, close: string) =>
  open.repeat(depth) + core + close.repeat(depth);

test.each([
  '(a + b) * f(c) OVER ()',
  'CASE WHEN a THEN b END',
  '- a[1].b',
  'a NOT IN (1, 2)',
  'CAST(a AS int) IS NULL',
])('the span of %s is all of it', (text) =>
  expect(parseExpression(tokensOf(` ${text} `)).at).toMatchObject({ start: 1, end: text.length + 1 }),
);

test("a script's input and output each have a format", () => {
  const text = `SELECT TRANSFORM (a) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' ESCAPED BY '#' USING 'cat'
    AS b ROW FORMAT DELIMITED MAP KEYS TERMINATED BY '=' LINES TERMINATED BY '\\n' NULL DEFINED AS '' FROM t`;
  expect(parseQuery(tokensOf(text)).body).toMatchObject({
    transform: {
      inputFormat: { fieldDelimiter: ',', escape: '#' },
      outputFormat: { mapKeyDelimiter: '=', nullText: '' },
    },
  });
});

test.each([
  ['5,000 columns', `SELECT ${many(5000, (i) => `c${i} + 1`)}`, `select[${many(5000, (i) => `+(c${i}, 1)`)}]`],
  ['10,000 items in IN', `SELECT a IN (${many(10_000, String)})`, `select[in(a, ${many(10_000, String)})]`],
  ['10,000 rows', `VALUES ${many(10_000, (i) => `(${i})`)}`, `values[${many(10_000, String, '; ')}]`],
  ['500 branches', many(500, (i) => `SELECT ${i}`, ' UNION '), `union[${many(500, (i) => `select[${i}]`, '; ')}]`],
  ['2,000 ORs', `SELECT ${many(2000, (i) => `a = ${i}`, ' OR ')}`, `select[or(${many(2000, (i) => `=(a, ${i})`)})]`],
  [
    '100 nested subqueries',
    nest(100, 'SELECT 1 FROM (', 'SELECT 1', ')'),
    nest(100, 'select[1] from[(', 'select[1]', ')]'),
  ],
  [
    '100 nested calls and CASEs',
    `SELECT ${nest(100, 'CASE WHEN f(', 'a', ') THEN 1 END')}`,
    `select[${nest(100, 'case[f(', 'a', ') -> 1;]')}]`,
  ],
])('a query with %s is read whole', (_, text, tree) => expect(queryTree(text)).toBe(tree));

test.each([
  ['parentheses', nest(101, '(', 'a', ')')],
  ['CASEs', nest(5000, 'CASE WHEN ', 'a', ' THEN 1 END')],
  ['sums', `a${' + a'.repeat(20_000)}`],
  ['NOTs', `${'NOT '.repeat(20_000)}a`],
  ['fields', `a${'.a'.repeat(20_000)}`],
  ['chains within chains', nest(3, '(', 'a', `${' + a'.repeat(400)})`)],
  ['joins', `1 FROM t${', t'.repeat(1001)}`],
  ['changes of set operator', `1${' UNION SELECT 1 EXCEPT SELECT 1'.repeat(1000)}`],
])('too many %s are refused, with the limit', (_, text) => {
  expect(() => parseQuery(tokensOf(`SELECT ${text}`))).toThrow(/than the limit of 1000?\b/);
});
