-- int arithmetic wraps. One bigint operand at the start prevents it; one at the end is too late.
SELECT 1000 * 86400 * 45, 1000L * 86400 * 45, 1000 * 86400 * 45 * 1L;
----
int | bigint | bigint
-406967296 | 3888000000 | -406967296

-- A decimal product that needs more than 38 digits gives up scale, down to 6.
SELECT cast(2.5 AS decimal(38,18)) * cast(400 AS decimal(38,18)),
  cast(0.0000001 AS decimal(38,18)) * cast(3 AS decimal(38,18));
----
decimal(38,6) | decimal(38,6)
1000.000000 | 0.000000

-- Raw control characters inside a JSON string.
SELECT get_json_object('{"note":"left\tright"}', '$.note'), get_json_object('{"note":"up\ndown"}', '$.note');
----
string | string
'left\tright' | 'up\ndown'

-- Damage after the wanted key, and text after the whole document.
SELECT get_json_object('{"x":7,"y":[8', '$.x'), get_json_object('{"x":7,}', '$.x'),
  get_json_object('{"x":7} tail', '$.x');
----
string | string | string
NULL | NULL | '7'

-- JSON numbers that a double cannot hold.
SELECT get_json_object('{"n":9007199254740995}', '$.n'),
  get_json_object('{"n":123456789012345678901234567890}', '$.n'),
  get_json_object('{"n":0.12345678901234567890}', '$.n'), get_json_object('{"n":1.50}', '$.n');
----
string | string | string | string
'9007199254740995' | '123456789012345678901234567890' | '0.12345678901234568' | '1.5'

-- No match is the empty string; a group that took no part in the match is not.
SELECT regexp_extract('order', '([0-9]+)'), regexp_extract('b', '(a)|(b)', 1), regexp_extract(NULL, '(a)');
----
string | string | string
'' | NULL | NULL

-- Patterns and replacements are Java's.
SELECT regexp_replace('ab', '(a)', '[$0$1]'), regexp_replace('ab', 'a', '\\$'), regexp_extract('aaab', '(a++)b'),
  regexp_extract('x.y', '\\Q.\\E(\\p{Alpha})'), 'ABC' RLIKE '(?i)^abc\\z',
  regexp_replace('abcde', '[a-e&&[^bd]]', '-');
----
string | string | string | string | boolean | string
'[aa]b' | '$b' | 'aaa' | 'y' | true | '-b-d-'

-- YYYY is the week year.
SELECT date_format('2025-12-29', 'YYYY-MM-dd'), date_format('2025-12-29', 'yyyy-MM-dd'),
  date_format('2024-12-29', 'YYYY'), date_format('2021-01-01', 'YYYY');
----
string | string | string | string
'2026-12-29' | '2025-12-29' | '2025' | '2021'

-- These functions count a character outside the Basic Multilingual Plane as one.
SELECT length('a🐝b'), locate('b', 'a🐝b'), reverse('a🐝b'), translate('a🐝b', '🐝', 'x');
----
int | int | string | string
3 | 3 | 'b🐝a' | 'axb'

-- These count it as two UTF-16 units, and print half of one as a question mark.
SELECT substr('a🐝b', 2, 1), substr('a🐝b', 3), substr('a🐝b', -2), instr('a🐝b', 'b'), lpad('🐝', 3, '.'),
  rpad('🐝🐝', 1, '.');
----
string | string | string | int | string | string
'?' | '?b' | '?b' | 4 | '.🐝' | '?'

-- Aggregates over no rows give one row without GROUP BY, and none with it.
SELECT count(*), sum(v), max(v), collect_list(v) FROM (SELECT explode(array(1, 2)) AS v) t WHERE v > 2;
----
bigint | bigint | int | array<int>
0 | NULL | NULL | '[]'

SELECT v, count(*) FROM (SELECT explode(array(1, 2)) AS v) t WHERE v > 2 GROUP BY v;
----
int | bigint

-- Two calls of a function that reuses its result object stay apart.
SELECT length(concat(v, v)) - length(v) FROM (SELECT explode(array('abc')) AS v) t;
----
int
3

-- A literal, a folded constant and a column give the same answer.
SELECT instr('hive', 'v'), instr('hive', lower('V')), instr('hive', v) FROM (SELECT explode(array('v')) AS v) t;
----
int | int | int
3 | 3 | 3

-- A semicolon in a comment or a string ends nothing.
SELECT "x;y", -- not the end;
  '--;';
----
string | string
'x;y' | '--;'

-- from_utc_timestamp reads an integer as milliseconds and a fraction as seconds.
SELECT from_utc_timestamp(1600000000, 'UTC'), from_utc_timestamp(1600000000000, 'UTC'),
  from_utc_timestamp(1600000000.0, 'UTC');
----
timestamp | timestamp | timestamp
'1970-01-19 12:26:40' | '2020-09-13 12:26:40' | '2020-09-13 12:26:40'

-- An offset in the text beats the session zone; everything else follows the zone.
SELECT unix_timestamp('05/Mar/2021:10:20:30 +0530', 'dd/MMM/yyyy:HH:mm:ss Z'), unix_timestamp('2021-03-05 10:20:30'),
  from_unixtime(0), from_unixtime(86399);
----
bigint | bigint | string | string
1614919830 | 1614939630 | '1970-01-01 00:00:00' | '1970-01-01 23:59:59'

SET hive.local.time.zone=Asia/Shanghai;

SELECT unix_timestamp('05/Mar/2021:10:20:30 +0530', 'dd/MMM/yyyy:HH:mm:ss Z'), unix_timestamp('2021-03-05 10:20:30'),
  from_unixtime(0), from_unixtime(86399);
----
bigint | bigint | string | string
1614919830 | 1614910830 | '1970-01-01 08:00:00' | '1970-01-02 07:59:59'
