import { accessLog } from '../datasets/access-log.js';
import { news } from '../datasets/news.js';
import { readings } from '../datasets/numbers.js';
import { posts } from '../datasets/posts.js';
import { sourcePath } from '../paths.js';
import type { Case, Target } from './case.js';
import { likesByCity, overJson } from './json-queries.js';

const TWICE: Target = { kind: 'speed', times: 2 };

export const USER_FUNCTIONS = ['--udf', sourcePath('user/functions.ts')];

/** Uses the whole result of each of the three expressions. */
export function trafficBySite(time: string, path: string, site: string): string {
  return `select site, count(*), count(path), max(path), min(seen)
    from (select ${time} as seen, ${path} as path, ${site} as site from access_log where status = 200) hits
    group by site`;
}

const NATIVE_TIMES = [
  `strftime(try_strptime(logged[1:20], '%d/%b/%Y:%H:%M:%S'), '%Y-%m-%d %H:%M:%S')`,
  // Only each group's earliest is then made into text.
  `try_strptime(split_part(logged, ' ', 1), '%d/%b/%Y:%H:%M:%S')`,
];
const NATIVE_PATH = `case when request like '% % %' then split_part(request, ' ', 2) end`;
const NATIVE_SITES = [
  `nullif(regexp_extract(referer, '^http://[^/?#]+'), '')`,
  `case when starts_with(referer, 'http://') then 'http://' || split_part(referer, '/', 3) end`,
];

const IN_SPRING = `published >= '2024-03-01' and published < '2024-06-01'`;

export const numbersIn100Groups: Case = {
  name: 'numbers-100-groups',
  data: [readings],
  hive: 'select site, count(*), sum(amount), max(level) from readings where level >= 200 group by site',
  target: TWICE,
};

export const headline: readonly Case[] = [
  { name: 'json-few-groups', ...likesByCity(posts), target: TWICE },
  {
    name: 'json-top-10',
    ...overJson(
      posts,
      { id: ['id', 'string'], likes: ['likes', 'int'] },
      (rows) => `select id, sum(likes) as total from ${rows} group by id order by total desc, id limit 10`,
    ),
    ordered: true,
    target: TWICE,
  },
  {
    name: 'log-user-functions',
    data: [accessLog],
    hive: trafficBySite('visit_time(logged)', 'visit_path(request)', 'visit_site(referer)'),
    flags: USER_FUNCTIONS,
    javascript: true,
    target: { kind: 'speed', times: 5 },
  },
  {
    name: 'log-builtins',
    data: [accessLog],
    hive: trafficBySite('log_time(logged)', 'request_path(request)', 'http_origin(referer)'),
    duckdb: NATIVE_TIMES.flatMap((time) => NATIVE_SITES.map((site) => trafficBySite(time, NATIVE_PATH, site))),
    target: TWICE,
  },
  {
    name: 'title-statistics',
    data: [news],
    hive: `select channel, replace(title_statistics(title, author, url), '\\n', '|')
      from news where ${IN_SPRING} group by channel`,
    duckdb: [
      `select channel, string_agg(title || '#@#@' || n || '#@#@yes#@#@' || trim(url) || '|', '' order by first_id)
      from (
        select channel, replace(replace(trim(title), '&middot;', '·'), '&quot;', '"') as title,
          count(*) as n, min(id) as first_id, arg_min(url, id) as url
        from news where ${IN_SPRING} and contains(author, '时光网') and url is not null and title is not null
        group by 1, 2
      ) where title <> '' group by channel`,
    ],
    target: TWICE,
  },
  numbersIn100Groups,
  {
    name: 'numbers-400k-groups',
    data: [readings],
    hive: 'select device, count(distinct code), sum(level) from readings where level >= 200 group by device',
    target: TWICE,
  },
  { name: 'start-select-1', data: [], hive: 'select 1', target: { kind: 'start', times: 2.5 } },
  {
    name: 'start-typescript',
    data: [],
    hive: `select visit_path('GET /index.html HTTP/1.1')`,
    flags: USER_FUNCTIONS,
    javascript: true,
    target: { kind: 'start', times: 4 },
  },
];
