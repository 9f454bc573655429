import { customers, orders } from '../datasets/orders.js';
import type { Case } from './case.js';

const LARGE_ORDERS = 'select id, customer, placed, city, quantity * 2 as units, note from orders where quantity > 2';

const join: Case = {
  name: 'join',
  data: [orders, customers],
  hive: `select c.segment, count(*), sum(o.quantity * o.price)
    from orders o join customers c on o.customer = c.id group by c.segment`,
};

export const window: Case = {
  name: 'window',
  data: [orders],
  hive: `select place, count(*), sum(so_far) from (
      select row_number() over w as place, sum(quantity) over w as so_far
      from orders window w as (partition by customer order by placed, id)
    ) ranked group by place`,
};

export const sort: Case = {
  name: 'sort',
  data: [orders],
  hive: 'select * from orders order by placed, price desc, id',
  ordered: true,
};

const lateralView: Case = {
  name: 'lateral-view',
  data: [orders],
  hive: `select tag, count(*), sum(quantity) from orders lateral view explode(split(tags, ',')) t as tag group by tag`,
  duckdb: [
    `select tag, count(*), sum(quantity) from (select unnest(string_split(tags, ',')) as tag, quantity from orders)
    group by tag`,
  ],
};

const insert: Case = {
  name: 'insert',
  data: [orders],
  hive: `create table large (id bigint, customer int, placed string, city string, units int, note string);
    insert into table large ${LARGE_ORDERS}`,
  readBack: 'select * from large',
  // Its rows go to a text file, as skep's do.
  duckdb: [LARGE_ORDERS],
};

export const operators: readonly Case[] = [join, window, sort, lateralView, insert].map((operator) => ({
  ...operator,
  target: { kind: 'speed', times: 0.5 },
}));

export const scaling: readonly Case[] = operators.flatMap((operator) => [
  { ...operator, name: `${operator.name}-1x`, scale: 0.1 },
  { ...operator, name: `${operator.name}-10x`, scale: 1 },
]);
