import { sqlLiteral } from '@skep/core';

const texts = (...values: string[]): string[] => values.map(sqlLiteral);
const words = (list: string): string[] => list.split(' ');
const cast = (type: string, values: string[]): string[] => values.map((value) => `cast(${value} AS ${type})`);

const count = words('0 1 2 3 5 12 -1 -2 -4');
const int = [...count, ...words('7 64 65 255 1000 20013 2147483647 -2147483647 3Y -127Y 127Y 300S 32767S')];
const bigint = words('0L 5L -3L 4294967296L 1700000000L 9007199254740993L 9223372036854775807L -9223372036854775807L');
const double = [
  ...words('0D 1D 0.5D -1.5D 2.5D 0.1D 1234.5678D -0.001D 1E7 1E-5 1E300 4.9E-324'),
  ...cast('double', texts('NaN', 'Infinity', '-0.0')),
  ...cast('float', words('0.1 -2.5 1000.75')),
];
const decimal = [
  ...words('0.5 -1.5 2.5 3.14159 -0.005 99.99 100BD 12345678901234567890.123456789'),
  ...cast('decimal(10,3)', words('0 1.5 -20')),
  ...cast('decimal(38,18)', words('1.25')),
  `${'9'.repeat(38)}BD`,
];
const numeral = texts('0', '1', '-7', '2.5', ' 12 ', '+3', '1e2', '007', '.5', '1d', '9223372036854775808', '\t7\n');
const padded = [...cast('char(6)', texts('ab', '中文', '12')), ...cast('varchar(4)', texts('ab ', 'Hello', '3'))];
const text = [
  ...texts('', ' ', 'a', 'b', 'ab', 'abcabc', 'Hello wORLD', '  pad  ', 'a,b,,c', 'k:1,j:2', "it's", 'A1-b2', 'a\tb\n'),
  ...texts('中', '中文字符', 'Éß', '🐝', 'a🐝b', 'true', 'NULL'),
  ...padded,
];
const days = texts('2024-02-29', '2023-12-31', '1970-01-01', '1969-12-31', '2021-01-03', '1582-10-10', '9999-12-31');
const moments = texts(
  '2024-02-29 13:05:09',
  '2024-03-10 02:30:00',
  '1969-12-31 23:59:59.999',
  '2001-01-31 00:00:00.123456789',
);
const date = days.map((day) => `DATE ${day}`);
const timestamp = moments.map((moment) => `TIMESTAMP ${moment}`);
const oddTimes = texts('2024-2-9', '2023-02-30', '2024-01-15T08:00:00', '20240115', '2024-01-15 25:00:00', '', 'x');
const zoned = cast('timestamp with local time zone', texts('2024-02-29 23:05:09 Asia/Shanghai'));
const interval = [
  ...words("'1'_DAY '-90'_MINUTE '1.5'_SECOND '13'_MONTH '-1'_YEAR '1-2'_YEAR_TO_MONTH"),
  "'2 03:04:05.6'_DAY_TO_SECOND",
].map((written) => `INTERVAL ${written.replaceAll('_', ' ')}`);
const binary = [...cast('binary', texts('', 'ab', '中文')), "unhex('00FF80')"];
const boolean = words('true false');
const number = [...int, ...bigint, ...double, ...decimal];
const time = [...date, ...timestamp, ...days, ...moments, ...oddTimes, ...zoned];
const ints = ['array(3, 1, 2, 1)', 'array(1, NULL, 5)', 'array(2)', 'array_slice(array(1), 0, 0)'];
const strings = ["array('b', 'a', '', 'b')", "array('中', NULL, '🐝')", "split('a,b', ',')"];
const map = ["map('a', 1, 'b', NULL)", "map(1, 'x', 2, '中')", "str_to_map('a:1')"];
const structs = ["array(named_struct('a', 2, 'b', 'x'), named_struct('a', 1, 'b', 'y'))"];

/** Values that stand in for one of another type. */
export const STRANGERS = [
  ...words('1 -2 3Y 5L 2.5 1.5D true'),
  ...texts('', '2', '1.5', 'x'),
  padded[2],
  padded[5],
  date[0],
  timestamp[0],
  binary[1],
];

/** HiveQL constants, by the part that they play in a call. */
export const SAMPLES = {
  boolean,
  binary,
  count,
  interval,
  ints,
  map,
  strings,
  structs,
  text,
  time,
  integer: [...int, ...bigint],
  number: [...number, ...numeral],
  exact: [...count, ...decimal],
  real: words('1D 2.5D -4D 10D 0.25D 7D'),
  moment: [...date, ...timestamp],
  any: [...number, ...numeral, ...text, ...time, ...binary, ...boolean],
  list: [...ints, ...strings, 'array(1.5, 2.25)', 'array(0.5D, -1D)'],
  fraction: words('0 0.25 0.5 0.9 1.0'),
  radix: words('2 8 10 16 36 -10 -16 1 37'),
  bits: words('0 224 256 384 512 100'),
  separator: texts(',', ':', 'b', '', ' ', '中'),
  letter: texts('x', '*', '中', '', 'ab'),
  regex: texts('a', '(a)(b)?', '\\s+', '', '^', '[^a-z]', '(?i)(h\\w+)', '(.)$', '\\p{IsHan}', 'b*', ',', '('),
  replacement: texts('', '-', '$0$0', '$1', '\\$', '中'),
  like: texts('%', '_', 'a%', '%b', 'a_b', '%\\_%', '', '__', '%中%', 'ab'),
  template: texts('%s', '%d', '%5s|', '%-5d|', '%.2f', '%e', '%x', '%,d', '%b', '%08.3f', '%S', '100%%', '%c'),
  numberPattern: texts('#,###.##', '0.00', '#', '000', '#.#%', '0.0E0'),
  timePattern: texts(
    'yyyy-MM-dd',
    'yyyyMMdd',
    'yyyy-MM-dd HH:mm:ss',
    'EEE, d MMM yy',
    'h:mm a',
    'D w',
    'SSS',
    'yyyy年M月',
  ),
  sqlPattern: texts('YYYY-MM-DD', 'YYYY-MM-DD HH24:MI:SS', 'DD MON YY', 'DDD', 'IYYY-IW-ID'),
  unit: texts('MM', 'MONTH', 'YY', 'YEAR', 'Q', 'mm', 'DD', ''),
  weekday: texts('MO', 'tue', 'Friday', 'SUN', 'x', ''),
  zone: texts('UTC', 'Asia/Shanghai', 'America/Los_Angeles', 'GMT+8', 'PST', '+05:30', 'Mars/Base'),
  charset: texts('UTF-8', 'utf-16', 'UTF-16LE', 'UTF-16BE', 'US-ASCII', 'ISO-8859-1', 'GBK', 'nope'),
  encoded: texts('', '4142', 'abc', 'E4B8AD', 'YWI=', '5Lit', 'YQ', 'zz', '1010', '-ff'),
  key: texts('1234567890123456', '123456789012345678901234', 'short'),
  json: texts('{"a":1,"b":{"c":[1,2.50,"x"]}}', '{"a":"中\\n🐝","b":null}', '[{"a":1},{"a":true}]', '{"a":1', '', '7'),
  jsonPath: texts('$', '$.a', '$.b.c', '$.b.c[1]', '$.b.c[*]', '$[0].a', '$[*].a', '$.z', 'a', ''),
  jsonKey: texts('a', 'b', 'z', ''),
  jsonType: texts('struct<a:string>', 'struct<a:int,b:struct<c:array<string>>>', 'array<struct<a:string>>', 'int'),
  xml: texts('<a><b>1</b><b>2.5</b><c id="中">x</c></a>', '<a/>', '<a>-70000</a>', '', '<a>'),
  xpath: texts('a', 'a/b', 'a/b/text()', 'sum(a/b)', '//@id', 'count(//b) > 1', 'a/b[2]', ''),
  url: texts(
    'http://u:p@a.com:80/x/y?k=1&j=中#top',
    'https://例子.cn',
    'ftp://h/?k',
    'a.com/x',
    '',
    'http://[::1]/?k=',
  ),
  urlPart: texts('HOST', 'PATH', 'QUERY', 'REF', 'PROTOCOL', 'FILE', 'AUTHORITY', 'USERINFO', 'host'),
  urlKey: texts('k', 'j', 'z', ''),
} as const satisfies Record<string, readonly string[]>;

export type Role = keyof typeof SAMPLES;

/** A stranger in these places could ask Hive for more memory than it has. */
export const SIZES: ReadonlySet<Role> = new Set(['count', 'numberPattern']);
