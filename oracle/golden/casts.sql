-- Strings to numbers: signs, whitespace and fractions.
SELECT v, cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint), cast(v AS float),
  cast(v AS double), cast(v AS decimal(10,2))
FROM (SELECT explode(array(
    '7', '+7', '-7', '007', '-0', ' 7', '7 ', '\t7\n', '7.', '7.9', '-7.9', '.5', '-.5', '7.005', '', ' ', '.',
    '-', '- 7')) AS v) t;
----
string | tinyint | smallint | int | bigint | float | double | decimal(10,2)
' ' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
' 7' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | 7.00
'' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'+7' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | 7.00
'- 7' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'-' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'-.5' | 0 | 0 | 0 | 0 | -0.5 | -0.5 | -0.50
'-0' | 0 | 0 | 0 | 0 | -0.0 | -0.0 | 0.00
'-7' | -7 | -7 | -7 | -7 | -7.0 | -7.0 | -7.00
'-7.9' | -7 | -7 | -7 | -7 | -7.9 | -7.9 | -7.90
'.' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'.5' | 0 | 0 | 0 | 0 | 0.5 | 0.5 | 0.50
'007' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | 7.00
'7 ' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | 7.00
'7' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | 7.00
'7.' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | 7.00
'7.005' | 7 | 7 | 7 | 7 | 7.005 | 7.005 | 7.01
'7.9' | 7 | 7 | 7 | 7 | 7.9 | 7.9 | 7.90
'\t7\n' | 7 | 7 | 7 | 7 | 7.0 | 7.0 | NULL

-- Strings to numbers: exponents, suffixes and words.
SELECT v, cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint), cast(v AS float),
  cast(v AS double), cast(v AS decimal(10,2))
FROM (SELECT explode(array(
    '1e2', '1.5E+2', '25e-1', '1e', '1e400', '1e-400', '7d', '7F', '7L', '7x', '7.5x', '1,000', '0x1F', '0x1p3',
    '７', 'NaN', 'nan', 'Infinity', '-Infinity', 'inf', 'true')) AS v) t;
----
string | tinyint | smallint | int | bigint | float | double | decimal(10,2)
'-Infinity' | NULL | NULL | NULL | NULL | -Infinity | -Infinity | NULL
'0x1F' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'0x1p3' | NULL | NULL | NULL | NULL | 8.0 | 8.0 | NULL
'1,000' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'1.5E+2' | NULL | NULL | NULL | NULL | 150.0 | 150.0 | 150.00
'1e' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'1e-400' | NULL | NULL | NULL | NULL | 0.0 | 0.0 | NULL
'1e2' | NULL | NULL | NULL | NULL | 100.0 | 100.0 | 100.00
'1e400' | NULL | NULL | NULL | NULL | Infinity | Infinity | NULL
'25e-1' | NULL | NULL | NULL | NULL | 2.5 | 2.5 | 2.50
'7.5x' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'7F' | NULL | NULL | NULL | NULL | 7.0 | 7.0 | NULL
'7L' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'7d' | NULL | NULL | NULL | NULL | 7.0 | 7.0 | NULL
'7x' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'Infinity' | NULL | NULL | NULL | NULL | Infinity | Infinity | NULL
'NaN' | NULL | NULL | NULL | NULL | NaN | NaN | NULL
'inf' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'nan' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'true' | NULL | NULL | NULL | NULL | NULL | NULL | NULL
'７' | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- Strings to numbers: the edges of each range.
SELECT v, cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint), cast(v AS float),
  cast(v AS double), cast(v AS decimal(10,2))
FROM (SELECT explode(array(
    '127', '128', '-128', '-129', '32768', '99999999.995', '2147483647', '2147483648', '-2147483648',
    '9223372036854775807', '9223372036854775808', '-9223372036854775808')) AS v) t;
----
string | tinyint | smallint | int | bigint | float | double | decimal(10,2)
'-128' | -128 | -128 | -128 | -128 | -128.0 | -128.0 | -128.00
'-129' | NULL | -129 | -129 | -129 | -129.0 | -129.0 | -129.00
'-2147483648' | NULL | NULL | -2147483648 | -2147483648 | -2.14748365E9 | -2.147483648E9 | NULL
'-9223372036854775808' | NULL | NULL | NULL | -9223372036854775808 | -9.223372E18 | -9.223372036854776E18 | NULL
'127' | 127 | 127 | 127 | 127 | 127.0 | 127.0 | 127.00
'128' | NULL | 128 | 128 | 128 | 128.0 | 128.0 | 128.00
'2147483647' | NULL | NULL | 2147483647 | 2147483647 | 2.14748365E9 | 2.147483647E9 | NULL
'2147483648' | NULL | NULL | NULL | 2147483648 | 2.14748365E9 | 2.147483648E9 | NULL
'32768' | NULL | NULL | 32768 | 32768 | 32768.0 | 32768.0 | 32768.00
'9223372036854775807' | NULL | NULL | NULL | 9223372036854775807 | 9.223372E18 | 9.223372036854776E18 | NULL
'9223372036854775808' | NULL | NULL | NULL | NULL | 9.223372E18 | 9.223372036854776E18 | NULL
'99999999.995' | NULL | NULL | 99999999 | 99999999 | 1.0E8 | 9.9999999995E7 | NULL

-- Strings to booleans.
SELECT v, cast(v AS boolean)
FROM (SELECT explode(array(
    'true', 'FALSE', 'False', ' false', '', ' ', '0', '1', '00', 'no', 'OFF', 'f', 'n', 'bee')) AS v) t;
----
string | boolean
' ' | true
' false' | true
'' | false
'0' | false
'00' | true
'1' | true
'FALSE' | false
'False' | false
'OFF' | false
'bee' | true
'f' | true
'n' | true
'no' | false
'true' | true

-- Strings to dates and timestamps: odd dates.
SELECT v, cast(v AS date), cast(v AS timestamp)
FROM (SELECT explode(array(
    '2021-03-04', '2021-3-4', ' 2021-03-04 ', '2021-02-29', '2020-02-29', '2021-04-31', '2021-13-01', '2021-00-10',
    '2021-03', '20210304', '2021/03/04', '21-03-04', '0000-01-01', '1582-10-10', '9999-12-31', '10000-01-01',
    '2021-03-04x', '2021-03-045', '')) AS v) t;
----
string | date | timestamp
' 2021-03-04 ' | '2021-03-04' | '2021-03-04 00:00:00'
'' | NULL | NULL
'0000-01-01' | '0000-01-01' | '0001-01-01 00:00:00'
'10000-01-01' | NULL | NULL
'1582-10-10' | '1582-10-10' | '1582-10-10 00:00:00'
'2020-02-29' | '2020-02-29' | '2020-02-29 00:00:00'
'2021-00-10' | NULL | NULL
'2021-02-29' | NULL | NULL
'2021-03' | NULL | NULL
'2021-03-04' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-045' | NULL | NULL
'2021-03-04x' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-04-31' | NULL | NULL
'2021-13-01' | NULL | NULL
'2021-3-4' | '2021-03-04' | '2021-03-04 00:00:00'
'2021/03/04' | NULL | NULL
'20210304' | NULL | NULL
'21-03-04' | '0021-03-04' | '0021-03-04 00:00:00'
'9999-12-31' | '9999-12-31' | '9999-12-31 00:00:00'

-- Strings to dates and timestamps: odd times.
SELECT v, cast(v AS date), cast(v AS timestamp)
FROM (SELECT explode(array(
    '2021-03-04 05:06:07', '2021-03-04 5:6:7', '2021-03-04T05:06:07', '2021-03-04T05:06:07Z',
    '2021-03-04 05:06:07+08:00', '2021-03-04 05:06:07 Asia/Tokyo', '2021-03-04 05:06', '2021-03-04 05',
    '2021-03-04  05:06:07', '2021-03-04 05:06:07.', '2021-03-04 05:06:07.100', '2021-03-04 05:06:07.123456789',
    '2021-03-04 05:06:07.1234567891', '2021-03-04 24:00:00', '2021-03-04 23:59:60')) AS v) t;
----
string | date | timestamp
'2021-03-04  05:06:07' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-04 05' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-04 05:06' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-04 05:06:07 Asia/Tokyo' | '2021-03-04' | '2021-03-04 05:06:07'
'2021-03-04 05:06:07' | '2021-03-04' | '2021-03-04 05:06:07'
'2021-03-04 05:06:07+08:00' | '2021-03-04' | '2021-03-04 05:06:07'
'2021-03-04 05:06:07.' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-04 05:06:07.100' | '2021-03-04' | '2021-03-04 05:06:07.1'
'2021-03-04 05:06:07.123456789' | '2021-03-04' | '2021-03-04 05:06:07.123456789'
'2021-03-04 05:06:07.1234567891' | '2021-03-04' | '2021-03-04 05:06:07.123456789'
'2021-03-04 23:59:60' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-04 24:00:00' | '2021-03-04' | '2021-03-04 00:00:00'
'2021-03-04 5:6:7' | '2021-03-04' | '2021-03-04 05:06:07'
'2021-03-04T05:06:07' | '2021-03-04' | '2021-03-04 05:06:07'
'2021-03-04T05:06:07Z' | '2021-03-04' | '2021-03-04 00:00:00'

-- char pads, both cut, and lengths count characters.
SELECT v, cast(v AS string), cast(v AS varchar(4)), cast(v AS char(6)), cast(v AS binary)
FROM (SELECT explode(array(
    '', 'ab', 'ab  ', ' ab', 'abcdefgh', '蜜蜂🐝蜂巢')) AS v) t;
----
string | string | varchar(4) | char(6) | binary
' ab' | ' ab' | ' ab' | ' ab   ' | ' ab'
'' | '' | '' | '      ' | ''
'ab  ' | 'ab  ' | 'ab  ' | 'ab    ' | 'ab  '
'ab' | 'ab' | 'ab' | 'ab    ' | 'ab'
'abcdefgh' | 'abcdefgh' | 'abcd' | 'abcdef' | 'abcdefgh'
'蜜蜂🐝蜂巢' | '蜜蜂🐝蜂巢' | '蜜蜂🐝蜂' | '蜜蜂🐝蜂巢 ' | '蜜蜂🐝蜂巢'

-- Booleans.
SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    true, false, NULL)) AS v) t;
----
boolean | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
false | false | 0 | 0 | 0 | 0 | 0.0 | 0.0 | 0.00 | 'FALSE' | 'FALS' | 'FALSE '
true | true | 1 | 1 | 1 | 1 | 1.0 | 1.0 | 1.00 | 'TRUE' | 'TRUE' | 'TRUE  '

-- Integers: narrowing.
SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    0Y, -127Y)) AS v) t;
----
tinyint | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
-127 | true | -127 | -127 | -127 | -127 | -127.0 | -127.0 | -127.00 | '-127' | '-127' | '-127  '
0 | false | 0 | 0 | 0 | 0 | 0.0 | 0.0 | 0.00 | '0' | '0' | '0     '

SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    300S, -32767S)) AS v) t;
----
smallint | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
-32767 | true | 1 | -32767 | -32767 | -32767 | -32767.0 | -32767.0 | -32767.00 | '-32767' | '-327' | '-32767'
300 | true | 44 | 300 | 300 | 300 | 300.0 | 300.0 | 300.00 | '300' | '300' | '300   '

SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    16777217, -2147483648)) AS v) t;
----
bigint | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
-2147483648 | true | 0 | 0 | -2147483648 | -2147483648 | -2.14748365E9 | -2.147483648E9 | NULL | '-2147483648' | '-214' | '-21474'
16777217 | true | 1 | 1 | 16777217 | 16777217 | 1.6777216E7 | 1.6777217E7 | 16777217.00 | '16777217' | '1677' | '167772'

SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    4294967297L, 9007199254740993L, 9223372036854775807L)) AS v) t;
----
bigint | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
4294967297 | true | 1 | 1 | 1 | 4294967297 | 4.2949673E9 | 4.294967297E9 | NULL | '4294967297' | '4294' | '429496'
9007199254740993 | true | 1 | 1 | 1 | 9007199254740993 | 9.0071993E15 | 9.007199254740992E15 | NULL | '9007199254740993' | '9007' | '900719'
9223372036854775807 | true | -1 | -1 | -1 | 9223372036854775807 | 9.223372E18 | 9.223372036854776E18 | NULL | '9223372036854775807' | '9223' | '922337'

-- Floating point: fractions, range and the values that are not numbers.
SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    0.4D, -1.9D, 2.675D, 200.5D, 3e9D, -1e19D, 1e300D, cast('NaN' AS double), cast('-Infinity' AS double))) AS v) t;
----
double | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
-1.0E19 | true | 0 | 0 | -2147483648 | -9223372036854775808 | -1.0E19 | -1.0E19 | NULL | '-1.0E19' | '-1.0' | '-1.0E1'
-1.9 | true | -1 | -1 | -1 | -1 | -1.9 | -1.9 | -1.90 | '-1.9' | '-1.9' | '-1.9  '
-Infinity | true | 0 | 0 | -2147483648 | -9223372036854775808 | -Infinity | -Infinity | NULL | '-Infinity' | '-Inf' | '-Infin'
0.4 | true | 0 | 0 | 0 | 0 | 0.4 | 0.4 | 0.40 | '0.4' | '0.4' | '0.4   '
1.0E300 | true | -1 | -1 | 2147483647 | 9223372036854775807 | Infinity | 1.0E300 | NULL | '1.0E300' | '1.0E' | '1.0E30'
2.675 | true | 2 | 2 | 2 | 2 | 2.675 | 2.675 | 2.68 | '2.675' | '2.67' | '2.675 '
200.5 | true | -56 | 200 | 200 | 200 | 200.5 | 200.5 | 200.50 | '200.5' | '200.' | '200.5 '
3.0E9 | true | -1 | -1 | 2147483647 | 3000000000 | 3.0E9 | 3.0E9 | NULL | '3.0E9' | '3.0E' | '3.0E9 '
NaN | true | 0 | 0 | 0 | 0 | NaN | NaN | NULL | 'NaN' | 'NaN' | 'NaN   '

SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    cast(0.1 AS float), cast(-2.5 AS float), cast(3e9 AS float), cast('NaN' AS float))) AS v) t;
----
float | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
-2.5 | true | -2 | -2 | -2 | -2 | -2.5 | -2.5 | -2.50 | '-2.5' | '-2.5' | '-2.5  '
0.1 | true | 0 | 0 | 0 | 0 | 0.1 | 0.10000000149011612 | 0.10 | '0.1' | '0.1' | '0.1   '
3.0E9 | true | -1 | -1 | 2147483647 | 3000000000 | 3.0E9 | 3.0E9 | NULL | '3.0E9' | '3.0E' | '3.0E9 '
NaN | true | 0 | 0 | 0 | 0 | NaN | NaN | NULL | 'NaN' | 'NaN' | 'NaN   '

-- Decimals: halves round away from zero, and what does not fit is NULL.
SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6))
FROM (SELECT explode(array(
    0.000, 0.004, 0.005, -0.005, 1.500, 127.9, 128, -128.9, 99999999.995, 2147483648.0, 9223372036854775808.0)) AS v) t;
----
decimal(22,3) | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6)
-0.005 | true | 0 | 0 | 0 | 0 | -0.005 | -0.005 | -0.01 | '-0.005' | '-0.0' | '-0.005'
-128.900 | true | -128 | -128 | -128 | -128 | -128.9 | -128.9 | -128.90 | '-128.900' | '-128' | '-128.9'
0.000 | false | 0 | 0 | 0 | 0 | 0.0 | 0.0 | 0.00 | '0.000' | '0.00' | '0.000 '
0.004 | true | 0 | 0 | 0 | 0 | 0.004 | 0.004 | 0.00 | '0.004' | '0.00' | '0.004 '
0.005 | true | 0 | 0 | 0 | 0 | 0.005 | 0.005 | 0.01 | '0.005' | '0.00' | '0.005 '
1.500 | true | 1 | 1 | 1 | 1 | 1.5 | 1.5 | 1.50 | '1.500' | '1.50' | '1.500 '
127.900 | true | 127 | 127 | 127 | 127 | 127.9 | 127.9 | 127.90 | '127.900' | '127.' | '127.90'
128.000 | true | NULL | 128 | 128 | 128 | 128.0 | 128.0 | 128.00 | '128.000' | '128.' | '128.00'
2147483648.000 | true | NULL | NULL | NULL | 2147483648 | 2.14748365E9 | 2.147483648E9 | NULL | '2147483648.000' | '2147' | '214748'
9223372036854775808.000 | true | NULL | NULL | NULL | NULL | 9.223372E18 | 9.223372036854776E18 | NULL | '9223372036854775808.000' | '9223' | '922337'
99999999.995 | true | NULL | NULL | 99999999 | 99999999 | 1.0E8 | 9.9999999995E7 | NULL | '99999999.995' | '9999' | '999999'

-- How doubles and floats are spelt.
SELECT v, cast(v AS string), cast(v AS float)
FROM (SELECT explode(array(
    1D, 100D, 0.001D, 0.00099D, 9999999D, 1e7D, 123456789.125D, 0.1D + 0.2D, 2e23D, 4.9e-324D,
    1.7976931348623157e308D, cast('-0.0' AS double))) AS v) t;
----
double | string | float
-0.0 | '-0.0' | -0.0
0.001 | '0.001' | 0.001
0.30000000000000004 | '0.30000000000000004' | 0.3
1.0 | '1.0' | 1.0
1.0E7 | '1.0E7' | 1.0E7
1.23456789125E8 | '1.23456789125E8' | 1.23456792E8
1.7976931348623157E308 | '1.7976931348623157E308' | Infinity
1.9999999999999998E23 | '1.9999999999999998E23' | 2.0E23
100.0 | '100.0' | 100.0
4.9E-324 | '4.9E-324' | 0.0
9.9E-4 | '9.9E-4' | 9.9E-4
9999999.0 | '9999999.0' | 9999999.0

-- Decimals as text.
SELECT cast(cast(1.5 AS decimal(10,4)) AS string), cast(cast(0 AS decimal(5,2)) AS string), cast(1.500 AS string),
  cast(100.00 AS string), cast(0.00000001 AS string), cast(1e20BD AS string), concat(cast(2 AS decimal(5,2)), ''),
  cast(12.5 AS decimal), cast(12.5 AS decimal(3));
----
string | string | string | string | string | string | string | decimal(10,0) | decimal(3,0)
'1.5000' | '0.00' | '1.5' | '100' | '0.00000001' | '100000000000000000000' | '2.00' | 13 | 13

-- From char and varchar.
SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6)), cast(v AS binary)
FROM (SELECT explode(array(
    cast('12' AS char(5)), cast('1.5' AS char(5)), cast('false' AS char(5)))) AS v) t;
----
char(5) | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6) | binary
'1.5  ' | true | 1 | 1 | 1 | 1 | 1.5 | 1.5 | 1.50 | '1.5' | '1.5' | '1.5   ' | '1.5  '
'12   ' | true | 12 | 12 | 12 | 12 | 12.0 | 12.0 | 12.00 | '12' | '12' | '12    ' | '12   '
'false' | false | NULL | NULL | NULL | NULL | NULL | NULL | NULL | 'false' | 'fals' | 'false ' | 'false'

SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2)), cast(v AS string), cast(v AS varchar(4)),
  cast(v AS char(6)), cast(v AS binary), cast(v AS date), cast(v AS timestamp)
FROM (SELECT explode(array(
    cast('12' AS varchar(12)), cast('12 ' AS varchar(12)), cast('2021-03-04' AS varchar(12)))) AS v) t;
----
varchar(12) | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6) | binary | date | timestamp
'12 ' | true | 12 | 12 | 12 | 12 | 12.0 | 12.0 | 12.00 | '12 ' | '12 ' | '12    ' | '12 ' | NULL | NULL
'12' | true | 12 | 12 | 12 | 12 | 12.0 | 12.0 | 12.00 | '12' | '12' | '12    ' | '12' | NULL | NULL
'2021-03-04' | true | NULL | NULL | NULL | NULL | NULL | NULL | NULL | '2021-03-04' | '2021' | '2021-0' | '2021-03-04' | '2021-03-04' | '2021-03-04 00:00:00'

SELECT cast(cast('2021-03-04' AS char(12)) AS date), cast(cast('2021-03-04' AS char(12)) AS timestamp),
  length(cast('a' AS char(4))), concat(cast('a' AS char(4)), '|');
----
date | timestamp | int | string
'2021-03-04' | '2021-03-04 00:00:00' | 1 | 'a|'

-- From dates, timestamps and binary.
SELECT v, cast(v AS timestamp), cast(v AS string), cast(v AS varchar(4)), cast(v AS char(6))
FROM (SELECT explode(array(
    DATE '1969-12-31', DATE '2021-03-04')) AS v) t;
----
date | timestamp | string | varchar(4) | char(6)
'1969-12-31' | '1969-12-31 00:00:00' | '1969-12-31' | '1969' | '1969-1'
'2021-03-04' | '2021-03-04 00:00:00' | '2021-03-04' | '2021' | '2021-0'

SELECT v, cast(v AS date), cast(v AS string), cast(v AS varchar(4)), cast(v AS char(6))
FROM (SELECT explode(array(
    TIMESTAMP '1969-12-31 23:59:59.5', TIMESTAMP '1970-01-01 00:00:00', TIMESTAMP '2021-03-04 05:06:07.120')) AS v) t;
----
timestamp | date | string | varchar(4) | char(6)
'1969-12-31 23:59:59.5' | '1969-12-31' | '1969-12-31 23:59:59.5' | '1969' | '1969-1'
'1970-01-01 00:00:00' | '1970-01-01' | '1970-01-01 00:00:00' | '1970' | '1970-0'
'2021-03-04 05:06:07.12' | '2021-03-04' | '2021-03-04 05:06:07.12' | '2021' | '2021-0'

SELECT v, cast(v AS string), cast(v AS varchar(4)), cast(v AS char(6))
FROM (SELECT explode(array(
    cast('蜂12' AS binary))) AS v) t;
----
binary | string | varchar(4) | char(6)
'蜂12' | '蜂12' | '蜂12' | '蜂12   '

-- NULL casts to anything.
SELECT cast(NULL AS boolean), cast(NULL AS tinyint), cast(NULL AS smallint), cast(NULL AS int), cast(NULL AS bigint),
  cast(NULL AS float), cast(NULL AS double), cast(NULL AS decimal(10,2)), cast(NULL AS string),
  cast(NULL AS varchar(4)), cast(NULL AS char(6)), cast(NULL AS date), cast(NULL AS timestamp), cast(NULL AS binary);
----
boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2) | string | varchar(4) | char(6) | date | timestamp | binary
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- A boolean makes a timestamp, but these other pairs are refused.
SELECT cast(true AS timestamp);
----
timestamp
'1970-01-01 00:00:00.001'

SELECT cast(1 AS binary);
----
error

SELECT cast(true AS binary);
----
error

SELECT cast(DATE '2021-03-04' AS binary);
----
error

SELECT cast(cast('1' AS binary) AS int);
----
error

SELECT cast(cast('1' AS binary) AS date);
----
error

SELECT cast(1 AS date);
----
error

SELECT cast(true AS date);
----
error

SELECT cast(DATE '2021-03-04' AS boolean);
----
error

SELECT cast(DATE '2021-03-04' AS int);
----
error

SELECT cast(1 AS timestamp);
----
error

SELECT cast(TIMESTAMP '2021-03-04 05:06:07' AS bigint);
----
error

-- Numbers and timestamps convert only on request.
SET hive.strict.timestamp.conversion=false;

SELECT v, cast(v AS boolean), cast(v AS tinyint), cast(v AS smallint), cast(v AS int), cast(v AS bigint),
  cast(v AS float), cast(v AS double), cast(v AS decimal(10,2))
FROM (SELECT explode(array(
    TIMESTAMP '1969-12-31 23:59:59.5', TIMESTAMP '1970-01-01 00:00:00', TIMESTAMP '2021-03-04 05:06:07.120')) AS v) t;
----
timestamp | boolean | tinyint | smallint | int | bigint | float | double | decimal(10,2)
'1969-12-31 23:59:59.5' | true | -1 | -1 | -1 | -1 | -1.0 | -1.0 | -0.50
'1970-01-01 00:00:00' | false | 0 | 0 | 0 | 0 | 0.0 | 0.0 | 0.00
'2021-03-04 05:06:07.12' | true | NULL | NULL | 1614834367 | 1614834367 | 1.6148343E9 | 1.614834367E9 | NULL

SELECT cast(1Y AS timestamp), cast(1600000000 AS timestamp), cast(-1L AS timestamp), cast(1.25D AS timestamp),
  cast(cast(1.5 AS float) AS timestamp), cast(-1.000000001 AS timestamp), cast(DATE '2021-03-04' AS int);
----
timestamp | timestamp | timestamp | timestamp | timestamp | timestamp | int
'1970-01-01 00:00:00.001' | '1970-01-19 12:26:40' | '1969-12-31 23:59:59.999' | '1970-01-01 00:00:01.25' | '1970-01-01 00:00:01.5' | '1969-12-31 23:59:58.999999999' | NULL
