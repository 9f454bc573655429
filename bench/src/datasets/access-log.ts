import type { Random } from '../random.js';
import type { Dataset } from './dataset.js';
import { hiveColumns, tabSeparated, wholeLines } from './text.js';
import { clock, ENGLISH, twoDigits } from './words.js';

const COLUMNS = {
  ip: 'string',
  logged: 'string',
  request: 'string',
  status: 'int',
  bytes: 'int',
  referer: 'string',
  agent: 'string',
};
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const STATUSES = [200, 200, 200, 200, 200, 200, 200, 304, 404, 500];
const AGENTS = [
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/122.0.0.0 Safari/537.36',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148',
  'Mozilla/5.0 (X11; Linux x86_64; rv:123.0) Gecko/20100101 Firefox/123.0',
  'curl/8.5.0',
];

function path(random: Random): string {
  return `/${ENGLISH[random.skewed(ENGLISH.length)]}/view?id=${random.skewed(5000)}`;
}

function referer(random: Random): string {
  if (random.chance(0.2)) return '-';
  const origin = `${random.chance(0.8) ? 'http' : 'https'}://${ENGLISH[random.skewed(ENGLISH.length)]}.example.com`;
  return origin + (random.chance(0.05) ? ':8080' : '') + (random.chance(0.9) ? path(random) : '');
}

function hit(random: Random): (string | number)[] {
  return [
    `10.${random.skewed(256)}.${random.below(256)}.${random.below(256)}`,
    random.chance(0.001)
      ? '- -'
      : `${twoDigits(1 + random.below(28))}/${random.pick(MONTHS)}/2024:${clock(random)} +0800`,
    random.chance(0.01) ? '-' : `${random.chance(0.9) ? 'GET' : 'POST'} ${path(random)} HTTP/1.1`,
    random.pick(STATUSES),
    random.skewed(500_000),
    referer(random),
    random.pick(AGENTS),
  ];
}

export const accessLog = tabSeparated('access_log', COLUMNS, hit);

const PATTERN = '([^ ]*) - - \\[([^\\]]*)\\] "([^"]*)" ([0-9]*) ([0-9]*) "([^"]*)" "([^"]*)"';

const rawLog = wholeLines('raw_log', (random) => {
  const [ip, logged, request, status, bytes, from, agent] = hit(random);
  return `${ip} - - [${logged}] "${request}" ${status} ${bytes} "${from}" "${agent}"`;
});

/** The same hits, as a web server writes them. */
export const combinedLog: Dataset = {
  name: 'combined_log',
  hive: `${hiveColumns(COLUMNS)} row format serde 'org.apache.hadoop.hive.serde2.RegexSerDe'
    with serdeproperties ('input.regex' = '${PATTERN.replaceAll('\\', '\\\\')}')`,
  duckdb: (files) => `(select unnest(regexp_extract(line, '^${PATTERN}$',
    [${Object.keys(COLUMNS).map((name) => `'${name}'`)}])) from ${rawLog.duckdb(files)})`,
  write: rawLog.write,
};
