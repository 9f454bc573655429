import { expect, it } from 'vitest';
import { complete } from './complete.js';

const names = {
  databases: ['default', 'sales'],
  tables: new Map([
    ['orders', ['order_id', '城市']],
    ['sales.offers', ['offer_id']],
  ]),
  functions: new Map([['octet_length', '']]),
};

it.each([
  ['sel|', ['select']],
  ['SEL|', ['SELECT']],
  ['select oct|', ['octet_length']],
  ['select 城|', ['城市']],
  ['select of|', ['offer_id']],
  ['select of| from orders', []],
  ['select o.or| from orders o', ['o.order_id']],
  ['select 1\nfrom |', ['orders', 'sales.offers']],
  ['describe sales.|', ['sales.offers']],
  ['select 1; use s|', ['sales']],
])('completes %j', (line, expected) => {
  const [typed, rest] = line.split('|');
  expect(complete(typed, rest, names)[0]).toEqual(expected);
});
