-- The types of literals.
SELECT 1, 1Y, 1S, 1L, 2147483647, 2147483648, -2147483648, 9223372036854775807, 9223372036854775808, 'a' 'b', true,
  NULL;
----
int | tinyint | smallint | bigint | int | bigint | bigint | bigint | decimal(19,0) | string | boolean | void
1 | 1 | 1 | 1 | 2147483647 | 2147483648 | -2147483648 | 9223372036854775807 | 9223372036854775808 | 'ab' | true | NULL

SELECT 1.0, 1.50, 0.05, 0.0, 100., 1e2, 1.5D, 1BD, 1.50BD, 1e3BD, DATE '2021-03-04',
  TIMESTAMP '2021-03-04 05:06:07.80';
----
decimal(1,0) | decimal(2,1) | decimal(2,2) | decimal(1,0) | decimal(3,0) | double | double | decimal(1,0) | decimal(2,1) | decimal(4,0) | date | timestamp
1 | 1.5 | 0.05 | 0 | 100 | 100.0 | 1.5 | 1 | 1.5 | 1000 | '2021-03-04' | '2021-03-04 05:06:07.8'

SELECT 128Y;
----
error

-- Result types of arithmetic.
SELECT 1Y + 1Y, 1Y + 1S, 1S * 2, 1 - 1L, 1L + cast(1.5 AS float), cast(1.5 AS float) * cast(1.5 AS float),
  cast(1.5 AS float) + 1D, 1.5 + cast(1.5 AS float), 1.5 + 1D, -(1Y), +(1S);
----
tinyint | smallint | int | bigint | float | float | double | float | double | tinyint | smallint
2 | 2 | 2 | 0 | 2.5 | 2.25 | 2.5 | 3.0 | 2.5 | -1 | 1

SELECT '1' + 1, '1' + '2', '1.5' * 2.0, 'x' + 1, -'3', NULL + 1, NULL + NULL, cast('2' AS char(3)) * 2;
----
double | double | double | double | double | int | void | double
2.0 | 3.0 | 3.0 | NULL | -3.0 | NULL | NULL | 4.0

SELECT true + 1;
----
error

-- Integers wrap.
SELECT 127Y + 1Y, 32767S + 1S, 2147483647 + 1, -2147483647 - 2, 65536 * 65536, 9223372036854775807L + 1,
  4294967296L * 4294967297L, -(-2147483647 - 1), 1e308 * 10;
----
tinyint | smallint | int | int | int | bigint | bigint | int | double
-128 | -32768 | -2147483648 | 2147483647 | 0 | -9223372036854775808 | 4294967296 | -2147483648 | Infinity

SELECT v + 1, v * v, -v - 2, v + 1L, v / 2, v DIV 2, v % 10 FROM (SELECT explode(array(2147483647, -7, NULL)) AS v) t;
----
int | int | int | bigint | double | bigint | int
-2147483648 | 1 | 2147483647 | 2147483648 | 1.0737418235E9 | 1073741823 | 7
-6 | 49 | 5 | -6 | -3.5 | -3 | -7
NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- Division.
SELECT 7 / 2, 1 / 3, 6L / 3L, 1Y / 3Y, 1D / 3, cast(1.5 AS float) / cast(1.5 AS float), 1.0 / 3, 2.0 / 3.0, '7' / 2;
----
double | double | double | double | double | double | decimal(7,6) | decimal(7,6) | double
3.5 | 0.3333333333333333 | 2.0 | 0.3333333333333333 | 0.3333333333333333 | 1.0 | 0.333333 | 0.666667 | 3.5

-- Decimal precision and scale.
SELECT cast(12.34 AS decimal(5,2)) + cast(5.678 AS decimal(7,3)),
  cast(12.34 AS decimal(5,2)) - cast(5.678 AS decimal(7,3)),
  cast(12.34 AS decimal(5,2)) * cast(5.678 AS decimal(7,3)),
  cast(12.34 AS decimal(5,2)) / cast(5.678 AS decimal(7,3)),
  cast(12.34 AS decimal(5,2)) % cast(5.678 AS decimal(7,3));
----
decimal(8,3) | decimal(8,3) | decimal(13,5) | decimal(16,10) | decimal(6,3)
18.018 | 6.662 | 70.06652 | 2.1733004579 | 0.984

-- Beside a decimal, an integer literal counts by its digits and a column by its type.
SELECT 1.5 + 1, 1.5 * 100, 1.5 + 1L, 1.5 * 2Y, 1.5 / 10;
----
decimal(3,1) | decimal(6,1) | decimal(3,1) | decimal(4,1) | decimal(7,6)
2.5 | 150.0 | 2.5 | 3.0 | 0.150000

SELECT 1.5 + v, 1.5 * v, 1.5 / v, v / 1.5, 1.5 * cast(v AS tinyint), 1.5 + cast(v AS bigint)
FROM (SELECT explode(array(7)) AS v) t;
----
decimal(12,1) | decimal(13,1) | decimal(13,12) | decimal(17,6) | decimal(6,1) | decimal(21,1)
8.5 | 10.5 | 0.214285714286 | 4.666667 | 10.5 | 8.5

-- Past 38 digits, scale gives way to the integer part, and overflow is NULL.
SELECT cast(1 AS decimal(38,20)) + cast(3 AS decimal(38,10)), cast(1 AS decimal(38,20)) * cast(3 AS decimal(38,10)),
  cast(1 AS decimal(38,20)) / cast(3 AS decimal(38,10)), cast(1 AS decimal(38,20)) % cast(3 AS decimal(38,10)),
  cast(1 AS decimal(38,0)) / cast(3 AS decimal(38,0)), cast(0.5 AS decimal(38,38)) * cast(0.5 AS decimal(38,38)),
  99999999999999999999999999999999999999BD + 1, 99999999999999999999BD * 99999999999999999999BD;
----
decimal(38,9) | decimal(38,6) | decimal(38,10) | decimal(38,20) | decimal(38,6) | decimal(38,37) | decimal(38,0) | decimal(38,0)
4.000000000 | 3.000000 | 0.3333333333 | 1.00000000000000000000 | 0.333333 | 0.2500000000000000000000000000000000000 | NULL | NULL

-- By zero.
SELECT 1 / 0, 0 / 0, 1D / 0D, 1.5 / 0.0, 1 % 0, 1L % 0L, 1.5D % 0D, 1.5 % 0, pmod(1, 0);
----
double | double | double | decimal(7,6) | int | bigint | double | decimal(2,1) | int
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT 1 DIV 0;
----
error

-- The remainder takes the sign of the dividend.
SELECT 7 % 3, -7 % 3, 7 % -3, 7Y % 3Y, 7L % 3, 7.5 % 2, -7.5D % 2, cast(1.5 AS float) % 1, '7' % 4, pmod(-7, 3),
  pmod(7, -3);
----
int | int | int | tinyint | bigint | decimal(2,1) | double | float | double | int | int
1 | -1 | 1 | 1 | 1 | 1.5 | -1.5 | 0.5 | 3.0 | 2 | -2

-- DIV cuts towards zero.
SELECT 7 DIV 2, -7 DIV 2, 7Y DIV 2Y, 9223372036854775807L DIV 10, NULL DIV 2;
----
bigint | bigint | bigint | bigint | bigint
3 | -3 | 3 | 922337203685477580 | NULL

SELECT 7.9 DIV 2;
----
error

SELECT 7.9D DIV 2;
----
error

SELECT '7' DIV 2;
----
error

-- Bit operators.
SELECT 12 & 10, 12 | 10, 12 ^ 10, ~12, ~1Y, 12Y & 10S, -1 & 4294967296L, 1 | NULL;
----
int | int | int | int | tinyint | smallint | bigint | int
8 | 14 | 6 | -13 | -2 | 8 | 4294967296 | NULL

SELECT 1.5 & 1;
----
error

SELECT shiftleft(1, 31), shiftleft(1, 32), shiftleft(1L, 32), shiftleft(1Y, 7), shiftright(-8, 1),
  shiftrightunsigned(-8, 1), shiftrightunsigned(-8L, 1);
----
int | int | bigint | int | int | int | bigint
-2147483648 | 1 | 4294967296 | 128 | -4 | 2147483644 | 9223372036854775804

-- Precedence.
SELECT 2 + 3 * 4, 2 * 3 ^ 1, 1 | 2 & 4, 1 + 2 & 2, 10 - 3 - 2, 1 + 2 || 3, NOT 1 = 2, true OR true AND false,
  1 = 1 IS NULL;
----
int | int | int | int | int | string | boolean | boolean | boolean
14 | 4 | 1 | 2 | 5 | '33' | true | true | false

-- Three-valued logic.
SELECT NULL AND false, NULL AND true, NULL OR true, NULL OR false, NOT cast(NULL AS boolean), NULL = NULL,
  NULL <=> NULL, 1 <=> NULL, 1 IS DISTINCT FROM NULL, cast(NULL AS boolean) IS NOT TRUE;
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
false | NULL | true | NULL | NULL | NULL | true | false | true | true

-- Comparing numbers of different types.
SELECT 1 = 1.0, 1Y == 1L, 1.10 = 1.1, 0.1 = 0.1D, cast(0.1 AS float) = 0.1D, cast(0.1 AS float) = 0.1, 1 <> 2, 1 != 1;
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | true | true | true | false | true | true | false

SELECT 9007199254740993L = 9007199254740992D;
----
error

SELECT v, v = v, v = 0D, v < 0D, v > 1e308
FROM (SELECT explode(array(cast('NaN' AS double), cast('-0.0' AS double), cast('Infinity' AS double))) AS v) t;
----
double | boolean | boolean | boolean | boolean
-0.0 | true | true | false | false
Infinity | true | false | false | true
NaN | true | false | false | true

-- Comparing strings with strings and numbers.
SELECT '10' < '9', '10' < 9, '1.0' = 1, ' 1' = 1, 'x' = 1, '' = 0, 'a' < 'B', 'a' = 'a ', '～' < '🐝';
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | false | true | true | NULL | NULL | false | false | true

SELECT '1.50' = 1.5;
----
error

SELECT cast('a' AS char(3)) = 'a', cast('a' AS char(3)) = 'a  ', cast('a' AS char(3)) = cast('a' AS char(5)),
  cast('a ' AS varchar(3)) = 'a';
----
boolean | boolean | boolean | boolean
true | false | true | false

-- Comparing booleans, dates and collections.
SELECT true > false, true = 1, true = 'true', DATE '2021-03-04' = '2021-03-04', DATE '2021-03-04' = '2021-3-4',
  DATE '2021-03-04' < '2021-03-04 01:00:00', DATE '2021-03-04' = 'x',
  DATE '2021-03-04' = TIMESTAMP '2021-03-04 00:00:00', TIMESTAMP '2021-03-04 00:00:00' = '2021-03-04';
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | true | NULL | true | true | false | NULL | true | true

SELECT DATE '2021-03-04' > 1;
----
boolean
true

SELECT array(1, 2) = array(1, 2), struct(1, 'a') = struct(1, 'b');
----
boolean | boolean
true | false

-- IN.
SELECT 1 IN (1, 2), 3 IN (1, 2), 1 IN (1, NULL), 3 IN (1, NULL), 3 NOT IN (1, NULL), cast(NULL AS int) IN (1, 2),
  1 IN (1.0, 2.5), 1 IN ('1', '2'), '01' IN (1, 2), DATE '2021-03-04' IN ('2021-03-04', '2021-03-05'),
  (1, 'a') IN ((1, 'a'), (2, 'b'));
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | false | true | NULL | NULL | NULL | true | true | true | true | true

-- BETWEEN.
SELECT 1 BETWEEN 1 AND 2, 2 BETWEEN 3 AND 1, 3 NOT BETWEEN 1 AND 2, 1 BETWEEN NULL AND 2, 3 BETWEEN NULL AND 2,
  '10' BETWEEN 9 AND 11, '10' BETWEEN '9' AND '99', 1.5 BETWEEN 1 AND 2,
  DATE '2021-03-04' BETWEEN '2021-03-01' AND '2021-03-04';
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | false | true | NULL | false | true | false | true | true

-- LIKE and RLIKE.
SELECT 'bee' LIKE 'b%', 'bee' LIKE 'B%', 'bee' LIKE 'b_', '' LIKE '%', 'a.c' LIKE 'a.c', 'abc' LIKE 'a.c',
  '5%' LIKE '5\%', 'a_' LIKE 'a\_', 'ab' LIKE 'a\_', 'a\\b' LIKE 'a\\b';
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | false | false | true | true | false | true | true | false | true

SELECT 'a\nb' LIKE 'a%', 'a\nb' LIKE 'a_b', '🐝' LIKE '_', 123 LIKE '1%', 'a' LIKE NULL, 'bee' NOT LIKE '%e',
  'bee' LIKE ANY ('x%', '%e'), 'bee' LIKE ALL ('x%', '%e'), 'bee' RLIKE 'e+', 'bee' REGEXP '^e', 'bee' RLIKE '';
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | true | true | true | NULL | false | true | false | true | false | false

-- Intervals.
SELECT INTERVAL '1-2' YEAR TO MONTH, INTERVAL '14' MONTH, INTERVAL '1 2:3:4.5' DAY TO SECOND, INTERVAL 36 HOURS,
  -INTERVAL '1' DAY, INTERVAL '1' YEAR - INTERVAL '13' MONTH, INTERVAL '1' DAY > INTERVAL '23' HOUR;
----
interval_year_month | interval_year_month | interval_day_time | interval_day_time | interval_day_time | interval_year_month | boolean
'1-2' | '1-2' | '1 02:03:04.500000000' | '1 12:00:00.000000000' | '-1 00:00:00.000000000' | '-0-1' | true

SELECT INTERVAL '1' YEAR + INTERVAL '1' DAY;
----
error

-- Dates and timestamps with intervals.
SELECT DATE '2021-01-31' + INTERVAL '1' MONTH, DATE '2020-02-29' - INTERVAL '1' YEAR,
  DATE '2021-03-04' + INTERVAL '1' DAY, INTERVAL '90' MINUTE + DATE '2021-03-04',
  TIMESTAMP '2021-01-31 05:06:07' + INTERVAL '1' MONTH, TIMESTAMP '2021-01-01 00:00:00' - INTERVAL '0.001' SECOND;
----
date | date | timestamp | timestamp | timestamp | timestamp
'2021-02-28' | '2019-02-28' | '2021-03-05 00:00:00' | '2021-03-04 01:30:00' | '2021-02-28 05:06:07' | '2020-12-31 23:59:59.999'

SELECT DATE '2021-03-04' - DATE '2020-03-04', TIMESTAMP '2021-03-04 00:00:00' - TIMESTAMP '2021-03-05 01:02:03.5',
  TIMESTAMP '2021-03-04 12:00:00' - DATE '2021-03-04', DATE '2021-03-04' + 1;
----
interval_day_time | interval_day_time | interval_day_time | date
'365 00:00:00.000000000' | '-1 01:02:03.500000000' | '0 12:00:00.000000000' | '2021-03-05'

SELECT '2021-03-04' + INTERVAL '1' DAY;
----
error

-- The common type of branches.
SELECT coalesce(1Y, 2L), coalesce(1, 2.50), coalesce(1.5, 2D), coalesce(1L, cast(1.5 AS float)), coalesce(1, 'a'),
  coalesce(NULL, 1S), coalesce(1.25, 100.5), coalesce(DATE '2021-03-04', TIMESTAMP '2021-03-04 05:06:07'),
  coalesce(DATE '2021-03-04', 'a'), coalesce(cast('a' AS char(2)), cast('b' AS varchar(5)));
----
bigint | decimal(11,1) | double | float | string | smallint | decimal(5,2) | timestamp | string | string
1 | 1.0 | 1.5 | 1.0 | '1' | 1 | 1.25 | '2021-03-04 00:00:00' | '2021-03-04' | 'a'

SELECT v, CASE WHEN v = 1 THEN v ELSE 2.5 END, CASE v WHEN 1 THEN 'a' ELSE v END, CASE WHEN v = 1 THEN 1Y END,
  CASE v WHEN NULL THEN 1 ELSE 2L END, if(v = 1, v, 0.5D), nvl(v, 'none'), nullif(v, 1)
FROM (SELECT explode(array(1, 2, NULL)) AS v) t;
----
int | decimal(11,1) | string | tinyint | bigint | double | string | int
1 | 1.0 | 'a' | 1 | 2 | 1.0 | '1' | NULL
2 | 2.5 | '2' | NULL | 2 | 0.5 | '2' | 2
NULL | 2.5 | NULL | NULL | 2 | 0.5 | 'none' | NULL

SELECT CASE WHEN true THEN 1 ELSE false END;
----
error

SELECT if(true, array(1), 1);
----
error

-- The common type of a UNION.
SELECT 1Y AS a, 1 AS b, 1.25 AS c, 1L AS d, NULL AS e, cast('a' AS varchar(2)) AS f
UNION ALL SELECT 2L, 2.5, 2D, cast(1.5 AS float), 'x', 'long';
----
bigint | decimal(2,1) | double | float | string | string
1 | 1.0 | 1.25 | 1.0 | NULL | 'a'
2 | 2.5 | 2.0 | 1.5 | 'x' | 'long'

SELECT DATE '2021-03-04' AS a UNION ALL SELECT TIMESTAMP '2021-03-04 05:06:07';
----
timestamp
'2021-03-04 00:00:00'
'2021-03-04 05:06:07'

SELECT 1 AS a UNION ALL SELECT 'x';
----
error

SELECT 1 AS a UNION ALL SELECT true;
----
error

SELECT 1 AS a UNION SELECT 1.0;
----
decimal(1,0)
1
