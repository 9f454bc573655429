import { sessions } from '../datasets/numbers.js';
import { orders } from '../datasets/orders.js';
import { posts } from '../datasets/posts.js';
import type { Case } from './case.js';
import { USER_FUNCTIONS } from './headline.js';
import { likesByCity } from './json-queries.js';
import { sort, window } from './operators.js';

const streaming: readonly Case[] = [
  { name: 'scan', ...likesByCity(posts) },
  { name: 'output', data: [orders], hive: 'select * from orders', ordered: true },
  { name: 'limit', data: [orders], hive: 'select * from orders limit 10', ordered: true },
];

const perSession = (aggregate: string): string =>
  `select count(*), sum(n), max(token) from (select token, ${aggregate} as n from sessions group by token) s`;

const spilling: readonly Case[] = [
  { name: 'distinct', data: [sessions], hive: 'select count(distinct token) from sessions' },
  { name: 'groups', data: [sessions], hive: perSession('sum(seconds)') },
  {
    name: 'user-aggregate',
    data: [sessions],
    hive: perSession('longest(seconds)'),
    flags: USER_FUNCTIONS,
    duckdb: [perSession('max(seconds)')],
  },
  { ...sort, scale: 5 },
  window,
  {
    name: 'join',
    data: [sessions],
    hive: 'select count(*), sum(a.seconds + b.seconds) from sessions a join sessions b on a.token = b.token',
  },
];

function within(bytes: number): (base: Case) => Case {
  return (base) => ({
    ...base,
    name: `memory-${base.name}`,
    flags: [...(base.flags ?? []), '--memory', '512m'],
    target: { kind: 'memory', bytes },
  });
}

export const memory: readonly Case[] = [...streaming.map(within(250e6)), ...spilling.map(within(1e9))];
