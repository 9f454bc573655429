-- Large whole numbers are spelled with more digits than they need.
SELECT 1234567890.12345678D * 1234567890.12345678D, 144115188075855872D, cast(123456789 AS float),
  cast(1293843661 AS float), cast(1e15 AS float), cast(cast(123456789 AS float) AS decimal(38,0));
----
double | double | float | float | float | decimal(38,0)
1.52415787532388352E18 | 1.44115188075855872E17 | 1.23456792E8 | 1.29384371E9 | 9.9999999E14 | 123456792

SELECT cast('0x1.8p1' AS double), cast('-0X.8P-1f' AS float), cast('0xp1' AS double), cast('1e-99' AS decimal(4,2)),
  cast('1e-100' AS decimal(4,2)), 1E99BD, 0.00000000000000000000000000000000000000001;
----
double | float | double | decimal(4,2) | decimal(4,2) | decimal(1,0) | decimal(1,0)
3.0 | -0.25 | NULL | 0.00 | NULL | NULL | 0

SELECT NULL + 1Y, NULL + 1.5, 1.5 % NULL, positive('1e2'), pmod(-7.25, 2);
----
tinyint | double | double | string | decimal(3,2)
NULL | NULL | NULL | '1e2' | 0.75

SELECT cast(array(1, NULL) AS string), cast(map('a', 1.50) AS string), cast(named_struct('a', 'x') AS string);
----
string | string | string
'[1,null]' | '{"a":1.5}' | '{"a":"x"}'

SELECT 'b' IN ('a', 'b', 1), 'b' LIKE ANY ('b', NULL), 'b' LIKE ALL ('a', NULL), is_not_distinct_from(NULL, NULL);
----
boolean | boolean | boolean | boolean
true | NULL | NULL | true

-- A smaller map sorts first.
SELECT sort_array(array(map('a', 1, 'b', 2), map('z', 1)));
----
array<map<string,int>>
'[{"z":1},{"a":1,"b":2}]'

SELECT concat_ws('.', 'a', array()), current_catalog(),
  tumbling_window(TIMESTAMP '1969-12-31 23:59:59.5', INTERVAL '90' MINUTE),
  tumbling_window(TIMESTAMP '2020-03-01 06:03:00', INTERVAL '5' MINUTE, TIMESTAMP '2020-01-01 01:30:30');
----
string | string | timestamp | timestamp
'a.' | 'hive' | '1969-12-31 22:30:00' | '2020-03-01 06:00:30'

-- The clock stands still for a statement.
SELECT current_timestamp = current_timestamp, current_date = to_date(current_timestamp);
----
boolean | boolean
true | true

-- BETWEEN does not look past a NULL bound in a column.
CREATE TABLE ranges (v int, low int, high int);

INSERT INTO ranges VALUES (4, NULL, 0), (4, 9, NULL), (4, 1, NULL), (4, 1, 9), (4, 5, 9), (NULL, 1, 9);

SELECT v, low, high, v BETWEEN low AND high, v NOT BETWEEN low AND high, NOT (v BETWEEN low AND high) FROM ranges;
----
int | int | int | boolean | boolean | boolean
4 | 1 | 9 | true | false | false
4 | 1 | NULL | NULL | NULL | NULL
4 | 5 | 9 | false | true | true
4 | 9 | NULL | false | NULL | NULL
4 | NULL | 0 | NULL | NULL | NULL
NULL | 1 | 9 | NULL | NULL | NULL

-- A constant takes the type of the float or char column that it is compared with.
CREATE TABLE narrow (f float, c char(4), t tinyint);

INSERT INTO narrow VALUES (1.1, 'ab', 3);

SELECT f = 1.1D, f > 1.1D, 1.1D < f, f IN (1.1D, 2D), f = '1.1', c = 'ab ', t = 300, t NOT IN (2, 'x') FROM narrow;
----
boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
true | false | false | true | true | true | false | true

-- Where a row with this value would rank.
SELECT rank(5) WITHIN GROUP (ORDER BY low), dense_rank(5) WITHIN GROUP (ORDER BY low),
  percent_rank(5) WITHIN GROUP (ORDER BY low), cume_dist(5) WITHIN GROUP (ORDER BY low) FROM ranges;
----
bigint | bigint | double | double
4 | 2 | 0.5 | 0.7142857142857143

SELECT rank(5) WITHIN GROUP (ORDER BY low DESC), dense_rank(5) WITHIN GROUP (ORDER BY low DESC NULLS LAST),
  rank(5) WITHIN GROUP (ORDER BY low NULLS FIRST), rank(4, 9) WITHIN GROUP (ORDER BY v, high DESC),
  dense_rank(5, 9) WITHIN GROUP (ORDER BY v, high), cume_dist(4, 9) WITHIN GROUP (ORDER BY v, high) FROM ranges;
----
bigint | bigint | bigint | bigint | bigint | double
2 | 3 | 5 | 1 | 4 | 0.5714285714285714

SELECT rank(5) WITHIN GROUP (ORDER BY low), dense_rank(5) WITHIN GROUP (ORDER BY low),
  percent_rank(5) WITHIN GROUP (ORDER BY low), cume_dist(5) WITHIN GROUP (ORDER BY low) FROM ranges WHERE v > 9;
----
bigint | bigint | double | double
1 | 1 | NaN | 1.0

SELECT TIMESTAMP '2021-03-04 05:06:07' + 1;
----
error

SELECT TIMESTAMP '2021-03-04 05:06:07' > 1;
----
error

SELECT DATE '2021-03-04' AS a UNION ALL SELECT '2021-03-05';
----
error

SELECT cast(TIMESTAMP '2021-03-04 05:06:07.5' AS decimal(12,2));
----
decimal(12,2)
1614834367.50

-- A CAST counts whole seconds in the session's zone. A decimal and an aggregate do neither.
SET hive.strict.timestamp.conversion=false;

SET hive.local.time.zone=Asia/Bangkok;

SELECT cast(v AS boolean), cast(v AS tinyint), cast(v AS bigint), cast(v AS double), cast(v AS decimal(12,2))
FROM (SELECT explode(array(TIMESTAMP '1970-01-01 07:00:00', TIMESTAMP '2011-01-01 01:01:01.5')) AS v) t;
----
boolean | tinyint | bigint | double | decimal(12,2)
false | 0 | 0 | 0.0 | 25200.00
true | NULL | 1293818461 | 1.293818461E9 | 1293843661.50

SELECT sum(v) FROM (SELECT explode(array(TIMESTAMP '2011-01-01 01:01:01.5')) AS v) t;
----
double
1.2938436615E9

SELECT cast(cast(1.2 AS float) AS timestamp), cast(-1.5D AS timestamp);
----
timestamp | timestamp
'1970-01-01 00:00:01.200000047' | '1969-12-31 23:59:58.5'
