import { reviews } from '../datasets/news.js';
import { visits, wide } from '../datasets/numbers.js';
import { crlfOrders, scatteredOrders } from '../datasets/orders.js';
import { nestedPosts, variedPosts } from '../datasets/posts.js';
import { type Case, QUARTER } from './case.js';
import { scanOrders } from './formats.js';
import { likesByCity } from './json-queries.js';

export const shapes: readonly Case[] = [
  { name: 'json-varied-keys', ...likesByCity(variedPosts) },
  { name: 'json-nested', ...likesByCity(nestedPosts, 'author.place.city', 'counts.likes') },
  { name: 'wide-rows', data: [wide], hive: 'select c101, count(*), sum(c198) from wide where c2 > 1000 group by c101' },
  scanOrders('crlf', crlfOrders),
  {
    name: 'mostly-chinese',
    data: [reviews],
    hive: `select topic, count(*), sum(length(body)), max(substr(headline, 3, 4))
      from reviews where body like '%电影%' group by topic`,
  },
  {
    name: 'skewed-keys',
    data: [visits],
    hive: `select visitor, count(*) as n, count(distinct page), sum(seconds)
      from visits group by visitor order by n desc, visitor limit 100`,
    ordered: true,
  },
  scanOrders('small-files', scatteredOrders),
].map((shape) => ({ ...shape, scale: QUARTER }));
