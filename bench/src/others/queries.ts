import type { Case } from '../cases/case.js';
import { numbersIn100Groups } from '../cases/headline.js';
import { likesByCity } from '../cases/json-queries.js';
import { accessLog } from '../datasets/access-log.js';
import { posts } from '../datasets/posts.js';
import type { AlasqlJob } from './alasql-process.js';

/** Spark and Hive run the HiveQL as it is. Each query has one dataset. */
export interface Query extends Case {
  readonly alasql: Omit<AlasqlJob, 'folder'>;
}

const MONTH = 'upper(substr(logged, 4, 3))';

function secureHitsByMonth(table: string, secure: string): string {
  return `select ${MONTH} as mon, count(*) as hits, sum(length(request)) as letters, sum(bytes) as sent
    from ${table} where status = 200 and ${secure} group by ${MONTH}`;
}

const SECURE = `substr(referer, 1, 6) = 'https:'`;

export const QUERIES: readonly Query[] = [
  {
    name: 'json-few-groups',
    ...likesByCity(posts),
    alasql: { reader: 'posts', sql: `select city, count(*), sum(likes) from ? where lang = 'zh' group by city` },
  },
  {
    name: 'log-string-functions',
    data: [accessLog],
    hive: secureHitsByMonth(accessLog.name, SECURE),
    duckdb: [SECURE, `starts_with(referer, 'https:')`].map((secure) => secureHitsByMonth(accessLog.name, secure)),
    alasql: { reader: 'accessLog', sql: secureHitsByMonth('?', SECURE) },
  },
  {
    ...numbersIn100Groups,
    alasql: {
      reader: 'readings',
      sql: 'select site, count(*), sum(amount) as amounts, max(level) from ? where level >= 200 group by site',
      doubles: ['amounts'],
    },
  },
];
