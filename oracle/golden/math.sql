-- abs widens small integers to int and floats to double, and cannot negate the smallest int.
SELECT abs(-3Y), abs(cast(-2147483648 AS int)), abs(-9007199254740993L), abs(cast(-0.5 AS float)), abs('-1.5'), abs(-12.25), abs('x');
----
int | int | bigint | double | double | decimal(4,2) | double
3 | -2147483648 | 9007199254740993 | 0.5 | 1.5 | 12.25 | NULL

-- A double is rounded by the digits that it prints as, and never to minus zero.
SELECT round(1.005D, 2), round(-2.5D), round(-0.2D), round(0.49999999999999994D), round(1234.5D, -2), round('1.55', 1), round(cast(1.25 AS float), 1);
----
double | double | double | double | double | double | float
1.01 | -3.0 | 0.0 | 0.0 | 1200.0 | 1.6 | 1.3

-- Integers keep their type, and wrap around at its end.
SELECT round(125Y, -1), round(2147483647, -1), round(15, 3), round(9007199254740993005L, -1), round(15, NULL);
----
tinyint | int | int | bigint | int
-126 | -2147483646 | 15 | 9007199254740993010 | NULL

-- The places decide a decimal's type.
SELECT round(9.95), round(9.95, 1), round(9.95, 2), round(9.95, 5), round(99.55, -2), round(0.55, 1);
----
decimal(2,0) | decimal(3,1) | decimal(3,2) | decimal(6,5) | decimal(3,0) | decimal(2,1)
10 | 10.0 | 9.95 | 9.95000 | 100 | 0.6

SELECT bround(2.5D), bround(3.5D), bround(8.25, 1), bround(8.35, 1), bround(25, -1), bround(35L, -1);
----
double | double | decimal(3,1) | decimal(3,1) | int | bigint
2.0 | 4.0 | 8.2 | 8.4 | 20 | 40

SELECT floor(-2.1D), ceil(-2.9D), floor(7), ceiling('2.5'), floor(-0.25), ceil(9.1), floor(1e30D), ceil(cast('NaN' AS double));
----
bigint | bigint | bigint | bigint | decimal(1,0) | decimal(2,0) | bigint | bigint
-3 | -2 | 7 | 3 | -1 | 10 | 9223372036854775807 | 0

SELECT pmod(-7, 3), pmod(7, -3), pmod(-7Y, 3Y), pmod(-7L, 3), pmod(7, 0), pmod(-7.5D, 2), pmod(-7.25, 2), pmod('-7', 3), pmod(cast(-7.5 AS float), 2);
----
int | int | tinyint | bigint | int | double | decimal(3,2) | double | float
2 | -2 | 2 | 2 | NULL | 0.5 | 0.75 | 2.0 | 0.5

-- The sum inside pmod wraps around.
SELECT pmod(5, 2147483647), pmod(5, 2147483647L);
----
int | bigint
-2147483644 | 5

-- Outside its domain a function gives NULL, not NaN.
SELECT ln(0), log(-1), log(1, 8), log(0.5, 8), log2(0), log10(-1), sqrt(-1), asin(2), acos(-2), pow(-1, 0.5);
----
double | double | double | double | double | double | double | double | double | double
NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NaN

SELECT ln(10), log(3, 81), log2(10), log10(2), exp(2), sqrt(2), cbrt(-27), pow(2, 10), power('2', -1), e(), pi();
----
double | double | double | double | double | double | double | double | double | double | double
2.302585092994046 | 4.000000000000001 | 3.3219280948873626 | 0.3010299956639812 | 7.38905609893065 | 1.4142135623730951 | -3.0 | 1024.0 | 0.5 | 2.718281828459045 | 3.141592653589793

SELECT sin(1), cos(1), tan(1), asin(0.5), acos(0.5), atan(2), sinh(2), cosh(2), tanh(2), degrees(1), radians(1);
----
double | double | double | double | double | double | double | double | double | double | double
0.8414709848078965 | 0.5403023058681398 | 1.5574077246549023 | 0.5235987755982989 | 1.0471975511965979 | 1.1071487177940904 | 3.626860407847019 | 3.7621956910836314 | 0.9640275800758169 | 57.29577951308232 | 0.017453292519943295

SELECT sign(-3), sign(0L), sign(0.2D), sign(-0.2), sign('4'), sign(cast('NaN' AS double));
----
double | double | double | int | double | double
-1.0 | 0.0 | 1.0 | -1 | 1.0 | -1.0

SELECT factorial(0), factorial(20), factorial(21), factorial(-1), bin(0), bin(10), bin(-2);
----
bigint | bigint | bigint | bigint | string | string | string
1 | 2432902008176640000 | NULL | NULL | '0' | '1010' | '1111111111111111111111111111111111111111111111111111111111111110'

SELECT conv('255', 10, 16), conv(255, 10, 2), conv('zz', 36, 10), conv('12.9', 10, 10), conv('x', 10, 2), conv('', 10, 2), conv('1', 1, 2), conv('1', 2, 37);
----
string | string | string | string | string | string | string | string
'FF' | '11111111' | '1295' | '12' | '0' | NULL | NULL | NULL

-- Numbers are unsigned, unless the target base is negative.
SELECT conv('-1', 10, 16), conv('-15', 10, -16), conv('ffffffffffffffff', 16, -10), conv('8000000000000000', 16, -10), conv('18446744073709551616', 10, 16), conv('-0', 10, -2), conv('-9223372036854775808', 10, 16);
----
string | string | string | string | string | string | string
'FFFFFFFFFFFFFFFF' | '-F' | '-1' | '-9223372036854775808' | 'FFFFFFFFFFFFFFFF' | '-0' | 'FFFFFFFFFFFFFFFF'

SELECT shiftleft(1, 31), shiftleft(1, 33), shiftleft(1L, 63), shiftleft(64Y, 2), shiftright(-8, 1), shiftright(-8L, 65), shiftrightunsigned(-1, 28), shiftrightunsigned(-1Y, 1), shiftrightunsigned(-1L, 0), shiftrightunsigned(-1L, 1);
----
int | int | bigint | int | int | bigint | int | int | bigint | bigint
-2147483648 | 2 | -9223372036854775808 | 256 | -4 | -4 | 15 | 2147483647 | -1 | 9223372036854775807

SELECT greatest(3, 9L, 4), least(3, 2.5), greatest('b', '城', 'a'), least('10', 9), greatest(1, NULL), least(true, false), greatest(date '2024-01-02', timestamp '2024-01-01 10:00:00');
----
bigint | decimal(11,1) | string | double | int | boolean | timestamp
9 | 2.5 | '城' | 9.0 | NULL | false | '2024-01-02 00:00:00'

-- A text that is not a number is passed over only before the first value.
SELECT s, greatest(s, 5), greatest(5, s), least(s, s, 5) FROM (SELECT explode(array('', 'x', '7')) AS s) t;
----
string | double | double | double
'' | 5.0 | NULL | 5.0
'7' | 7.0 | 7.0 | 5.0
'x' | 5.0 | NULL | 5.0

SELECT width_bucket(35, 0, 100, 10), width_bucket(-1, 0, 100, 10), width_bucket(100, 0, 100, 10), width_bucket(35, 100, 0, 10), width_bucket(0.3, 0, 0.9, 3), width_bucket(2.5D, 0, 5, 4), width_bucket(7L, 0, 10, 5), width_bucket(NULL, 0, 1, 2);
----
int | int | int | int | int | int | int | int
4 | 0 | 11 | 7 | 2 | 3 | 4 | NULL

SELECT width_bucket(1, 5, 5, 2);
----
error

-- Each call has its own sequence, which goes on from row to row.
SELECT n, rand(42), rand(-7L) FROM (SELECT explode(array(1, 2, 3)) AS n) t;
----
int | double | double
1 | 0.7275636800328681 | 0.2691218093260761
2 | 0.6832234717598454 | 0.6731811902798038
3 | 0.30871945533265976 | 0.5214896372918163
