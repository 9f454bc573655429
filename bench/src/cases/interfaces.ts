import { orders } from '../datasets/orders.js';
import { type Case, QUARTER } from './case.js';

const AGGREGATE = 'select city, count(*) as n, sum(quantity) as units from orders where quantity > 2 group by city';
const MANY_ROWS = 'select id, customer, city, note from orders where quantity > 18';

const ways: readonly Case[] = [
  { name: 'cli-aggregate', data: [orders], hive: AGGREGATE },
  { name: 'library-query', data: [orders], hive: AGGREGATE, library: 'query' },
  { name: 'cli-rows', data: [orders], hive: MANY_ROWS },
  { name: 'library-stream', data: [orders], hive: MANY_ROWS, library: 'stream' },
  { name: 'library-add-rows', data: [], hive: AGGREGATE, library: 'addRows' },
];

export const interfaces: readonly Case[] = ways.flatMap((way) => [
  { ...way, name: `${way.name}-small`, bytes: 1e6 },
  { ...way, name: `${way.name}-large`, scale: QUARTER },
]);
