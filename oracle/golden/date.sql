-- A text that starts with a date is that date, whatever follows, unless it is another digit.
SELECT to_date('2024-2-9'), to_date(' 2024-02-09T10'), to_date('2024-02-091'), to_date('2024-02-30'), to_date('20240209');
----
date | date | date | date | date
'2024-02-09' | '2024-02-09' | NULL | NULL | NULL

-- A time that CAST cannot read is dropped, and leaves midnight.
SELECT CAST('2024-02-09 10:11' AS timestamp), CAST('2024-02-09T10:11' AS timestamp), CAST('2024-02-09T10:11:12Z' AS timestamp), CAST('2024-02-09 10:11:12+08:00' AS timestamp), CAST('2024-02-09 10:11:12 PST' AS timestamp), CAST('2024-2-9 1:2:3.1234567891' AS timestamp);
----
timestamp | timestamp | timestamp | timestamp | timestamp | timestamp
'2024-02-09 00:00:00' | '2024-02-09 10:11:00' | '2024-02-09 00:00:00' | '2024-02-09 10:11:12' | '2024-02-09 00:00:00' | '2024-02-09 01:02:03.123456789'

-- The parts of a date, of a time and of an interval.
SELECT year('2024-12-30'), quarter('2024-12-30'), month(DATE '2024-12-30'), dayofmonth(TIMESTAMP '1969-12-31 23:59:59'), dayofweek('2024-12-29'), weekofyear('2024-12-30'), weekofyear('2021-01-03'), year(NULL);
----
int | int | int | int | int | int | int | int
2024 | 4 | 12 | 31 | 1 | 1 | 53 | NULL

SELECT hour('2024-12-30 23:58:57'), minute('23:58:57'), second(TIMESTAMP '1969-12-31 23:59:59.9'), hour('2024-12-30'), hour('soon');
----
int | int | int | int | int
23 | 58 | 59 | 0 | NULL

SELECT year(INTERVAL '-2-6' YEAR TO MONTH), month(INTERVAL '-2-6' YEAR TO MONTH), day(INTERVAL '-1 2:3:4.5' DAY TO SECOND), hour(INTERVAL '-1 2:3:4.5' DAY TO SECOND), minute(INTERVAL '1 2:3:4.5' DAY TO SECOND), second(INTERVAL '-1 2:3:4.5' DAY TO SECOND);
----
int | int | int | int | int | int
-2 | -6 | -1 | -2 | 3 | -4

-- Some date arithmetic gives a date, and some a string.
SELECT date_add('2024-02-28 10:00:00', 2), date_sub(DATE '2024-03-01', 1Y), datediff('2024-03-01 00:00:00', TIMESTAMP '2024-02-29 23:59:59'), last_day('2100-02-01'), next_day('2024-05-16', 'th'), next_day('2024-05-16', 'thur');
----
date | date | int | string | string | string
'2024-03-01' | '2024-02-29' | 1 | '2100-02-28' | '2024-05-23' | NULL

-- The last day of a month stays the last.
SELECT add_months('2023-02-28', 12), add_months('2024-03-30', -1), add_months('2024-01-31 10:11:12.5', 1, 'yyyy-MM-dd HH:mm:ss.S u');
----
string | string | string
'2024-02-29' | '2024-02-29' | '2024-02-29 10:11:12.500 4'

SELECT months_between('2024-02-29', '2024-01-31 12:00:00'), months_between('2024-03-05 06:00:00', '2024-01-07'), months_between('2024-03-05', '2024-01-07', false);
----
double | double | double
1.0 | 1.94354839 | 1.935483870967742

SELECT trunc('2024-05-16', 'MON'), trunc(DATE '2024-05-31', 'Q'), trunc(TIMESTAMP '2024-05-16 01:02:03', 'YYYY'), trunc('2024-05-16', 'mm');
----
string | string | string | string
'2024-05-01' | '2024-04-01' | '2024-01-01' | NULL

-- A double is cut by its binary value; a decimal's type follows the places.
SELECT trunc(0.29D, 2), trunc(-0.5D), trunc(-1299, -2), trunc(1299L, -3), trunc(123.456, 1), trunc(123.456, 5), trunc(123.456, -1), trunc(CAST(0.29 AS float), 2);
----
double | double | int | bigint | decimal(4,1) | decimal(8,5) | decimal(3,0) | float
0.28 | 0.0 | -1200 | 1000 | 123.4 | 123.45600 | 120 | 0.28

SELECT floor_week(TIMESTAMP '1960-01-02 10:11:12'), floor_quarter(TIMESTAMP '2024-05-16 10:11:12'), floor_minute(TIMESTAMP '1969-12-31 23:59:59.5');
----
timestamp | timestamp | timestamp
'1959-12-28 00:00:00' | '2024-04-01 00:00:00' | '1969-12-31 23:59:00'

-- YYYY is the year of the week, and a bad pattern gives NULL.
SELECT date_format('2025-12-29', 'YYYY-MM-dd'), date_format('2024-03-05 19:08:09.012345', 'EEE MMMM d QQQ h:mm a SSSSS'), date_format('2024-03-05', 'yyyy年M月d日'), date_format('2024-03-05', 'yyyy-MM-ddTHH');
----
string | string | string | string
'2026-12-29' | 'Tue March 5 Q1 7:08 PM 01234' | '2024年3月5日' | NULL

-- A text must match in full and name a whole date. February 30 is the month's last day.
SELECT unix_timestamp('2024-03-05'), unix_timestamp('2024-03', 'yyyy-MM'), unix_timestamp('2024-03-05 10', 'yyyy-MM-dd'), unix_timestamp('2024-02-30', 'yyyy-MM-dd'), unix_timestamp('20240305101112123', 'yyyyMMddHHmmssSSS'), to_unix_timestamp(DATE '2024-03-05');
----
bigint | bigint | bigint | bigint | bigint | bigint
NULL | NULL | NULL | 1709164800 | 1709633472 | 1709596800

-- With hh and no AM or PM, the time is lost.
SELECT from_unixtime(unix_timestamp('2024-03-05 10:11', 'yyyy-MM-dd hh:mm')), from_unixtime(unix_timestamp('05/mar/2024:10:11:12 +0800', 'dd/MMM/yyyy:HH:mm:ss Z')), from_unixtime(1700000000000), from_unixtime(-1, 'yyyyMMddHH');
----
string | string | string | string
'2024-03-05 00:00:00' | '2024-03-05 02:11:12' | '+55840-11-08 22:13:20' | '1969123123'

SELECT from_utc_timestamp('2024-07-05 10:11:12', 'PST'), from_utc_timestamp('2024-07-05 10:11:12', 'EST'), from_utc_timestamp(86400000, 'CTT'), to_utc_timestamp('2024-03-10 02:30:00', 'America/New_York'), to_utc_timestamp('2024-11-03 01:30:00', 'America/New_York');
----
timestamp | timestamp | timestamp | timestamp | timestamp
'2024-07-05 03:11:12' | '2024-07-05 05:11:12' | '1970-01-02 08:00:00' | '2024-03-10 07:30:00' | '2024-11-03 05:30:00'

SELECT to_epoch_milli(TIMESTAMP '1969-12-31 23:59:59.9999'), datetime_legacy_hybrid_calendar(DATE '1582-10-14');
----
bigint | date
-1 | '1582-10-04'

SELECT CAST(TIMESTAMP '2024-12-30 00:05:06.25' AS string FORMAT 'IYYY-IW FMDay Mon HH12:MI a.m. FF'), CAST('30.12/2024 1:5 pm' AS timestamp FORMAT 'DD-MM-YYYY HH:MI AM'), CAST('2024 367' AS date FORMAT 'YYYY DDD'), CAST(DATE '2024-12-30' AS varchar(3) FORMAT 'Month');
----
string | timestamp | date | varchar(3)
'2025-01 Monday Dec 12:05 a.m. 25' | '2024-12-30 13:05:00' | NULL | 'Dec'

-- A format that names no whole date is refused.
SELECT CAST('2024-12' AS date FORMAT 'YYYY-MM');
----
error

SET hive.local.time.zone=America/Los_Angeles;

SELECT from_unixtime(0), unix_timestamp('2024-11-03 01:30:00'), date_format('2024-03-10 02:30:00', 'HH:mm z XXX VV');
----
string | bigint | string
'1969-12-31 16:00:00' | 1730622600 | '03:30 PDT -07:00 America/Los_Angeles'

SET hive.datetime.formatter.resolver.style=STRICT;

SELECT unix_timestamp('2024-02-30', 'uuuu-MM-dd'), unix_timestamp('2024-02-29', 'uuuu-MM-dd'), unix_timestamp('2024-02-29', 'yyyy-MM-dd');
----
bigint | bigint | bigint
NULL | 1709193600 | NULL

SET hive.datetime.formatter=SIMPLE;

-- The old formatter takes nearly anything, and its calendar is Julian before 1582.
SELECT unix_timestamp('2024-13-45 1:2:3 and so on'), unix_timestamp('2024-03', 'yyyy-MM'), unix_timestamp('2024-11-03 01:30:00'), date_format('1000-01-06', 'yyyy-MM-dd u'), date_format('2024-03-05 01:02:03.045', 'S');
----
bigint | bigint | bigint | string | string
1739523723 | 1709280000 | 1730626200 | '0999-12-31 7' | '45'
