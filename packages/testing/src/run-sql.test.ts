import { defineUdf, t } from '@skep/core';
import { expect, test } from 'vitest';
import { assertRows, runSql } from './index.js';

test('a query reads nested objects, and calls built-ins and your own functions', async () => {
  const shout = defineUdf({ name: 'shout', args: [t.string], returns: t.string, evaluate: (text) => `${text}!` });
  const orders = [{ buyer: { name: '李' }, items: [{ sku: 'a' }, { sku: 'b' }], tags: new Map([['via', 'app']]) }];
  const rows = await runSql(
    "SELECT shout(buyer.name) AS name, upper(item.sku) AS sku, tags['via'] AS via " +
      'FROM orders LATERAL VIEW explode(items) i AS item',
    { tables: { orders }, functions: [shout] },
  );
  expect(rows).toEqual([
    { name: '李!', sku: 'A', via: 'app' },
    { name: '李!', sku: 'B', via: 'app' },
  ]);
});

test('scripts share one warehouse, which the next run does not see', async () => {
  const job = 'CREATE TABLE totals AS SELECT sum(price) * ${factor} AS total FROM sales.orders';
  const tables = { 'sales.orders': { columns: { price: 'decimal(6,2)' }, rows: [{ price: '1.25' }, { price: 2 }] } };
  assertRows(await runSql([job, 'SELECT * FROM totals'], { tables, variables: { factor: '2' } }), [{ total: 6.5 }]);
  await expect(runSql('SELECT * FROM totals')).rejects.toThrow('totals');
});

test('the time zone is UTC unless it is set', async () => {
  const sql = 'SELECT from_unixtime(0) AS t';
  expect(await runSql(sql)).toEqual([{ t: '1970-01-01 00:00:00' }]);
  const settings = { 'hive.local.time.zone': 'Asia/Shanghai' };
  expect(await runSql(sql, { settings })).toEqual([{ t: '1970-01-01 08:00:00' }]);
});

test('an error shows its place in the script', async () => {
  await expect(runSql({ name: 'job.hql', text: 'SELECT 1;\nSELECT nope' })).rejects.toThrow(/^job\.hql:2:8: .*\^{4}$/s);
});

test('expected values may be written the easy way', async () => {
  const rows = await runSql("SELECT 2L AS n, DATE '2024-02-29' AS day, map('a', 1.50) AS m, 0.1D + 0.2D AS userId");
  assertRows(rows, [{ n: 2, day: '2024-02-29', m: { a: '1.50' }, userId: 0.3 }]);
});

test.each([
  [{ x: '1' }, { x: 1 }],
  [{ x: null }, { x: 'NULL' }],
  [{ x: 9007199254740993n }, { x: 9007199254740992 }],
  [{ x: 1e12 }, { x: 1e12 + 1 }],
  [{ x: Number.POSITIVE_INFINITY }, { x: Number.NEGATIVE_INFINITY }],
  [{ x: [1, 2] }, { x: [2, 1] }],
  [{ x: 1, y: 2 }, { x: 1 }],
  [{ x: new Map([['a', 1]]) }, { x: { A: 1 } }],
])('%o is not taken for %o', (actual, expected) => {
  expect(() => assertRows([actual], [expected])).toThrow('The rows differ');
});

test('a diff shows the rows that differ among their neighbours', () => {
  const expected = Array.from({ length: 8 }, (_, id) => ({ id }));
  expect(() => assertRows(expected.with(7, { id: 70 }), expected)).toThrow(
    new Error(`The rows differ (- expected, + actual):
  { id: 0 }
  { id: 1 }
  ... 3 more rows match
  { id: 5 }
  { id: 6 }
- { id: 7 }
+ { id: 70 }`),
  );
});

test('in any order, repeats still count', () => {
  const [a, b] = [{ x: 'a' }, { x: 'b' }];
  assertRows([a, b, a], [b, a, a], { anyOrder: true });
  expect(() => assertRows([a, b, a], [b, a, a])).toThrow('The rows differ');
  expect(() => assertRows([a, b, a], [b, a, b], { anyOrder: true })).toThrow("- { x: 'b' }\n+ { x: 'a' }");
});
