CREATE TABLE t (a int) PARTITIONED BY (day string, hour int);

ALTER TABLE t ADD PARTITION (day='a/b', hour=1) PARTITION (day='c', hour=02);

INSERT INTO t PARTITION (day='c', hour) VALUES (1, 9), (2, 10), (3, NULL);

SHOW PARTITIONS t;
----
partition
'day=a%2Fb/hour=1'
'day=c/hour=10'
'day=c/hour=2'
'day=c/hour=9'
'day=c/hour=__HIVE_DEFAULT_PARTITION__'

SHOW PARTITIONS t PARTITION (day='c') WHERE hour > 2 ORDER BY hour DESC LIMIT 1;
----
partition
'day=c/hour=10'

ALTER TABLE t ADD PARTITION (day='c', hour=2);
----
error: default.t already has the partition day=c/hour=2. Add IF NOT EXISTS.

ALTER TABLE t ADD IF NOT EXISTS PARTITION (day='c', hour=9);

ALTER TABLE t ADD PARTITION (day='c');
----
error: This needs a value for every partition column: day, hour.

ALTER TABLE t ADD PARTITION (day='c', hour='noon');
----
error: 'noon' is not of the type of "hour", int.

ALTER TABLE t ADD PARTITION (month='c');
----
error: default.t is partitioned by day, hour, not by "month".

-- Comparisons are in the column's type, and pass over the default partition.
ALTER TABLE t DROP PARTITION (hour < 10, day = 'c'), PARTITION (day = 'none');

SHOW PARTITIONS t;
----
partition
'day=a%2Fb/hour=1'
'day=c/hour=10'
'day=c/hour=__HIVE_DEFAULT_PARTITION__'

ALTER TABLE t PARTITION (day='c', hour=10) RENAME TO PARTITION (day='d', hour=0);

ALTER TABLE t PARTITION (day='c', hour=10) RENAME TO PARTITION (day='e', hour=0);
----
error: default.t has no partition day=c/hour=10.

SELECT * FROM t;
----
a | day | hour
2 | 'd' | 0
3 | 'c' | NULL

CREATE TABLE u LIKE t;

ALTER TABLE u EXCHANGE PARTITION (day='d') WITH TABLE t;

SELECT 't', * FROM t UNION ALL SELECT 'u', * FROM u;
----
_c0 | a | day | hour
't' | 3 | 'c' | NULL
'u' | 2 | 'd' | 0

-- TRUNCATE leaves the partitions.
TRUNCATE TABLE u PARTITION (day='d');

SELECT count(*) FROM u;
----
_c0
0

SHOW PARTITIONS u;
----
partition
'day=d/hour=0'

-- Hive's rules for dynamic partitions.
INSERT INTO t PARTITION (day, hour=1) VALUES (1, 'x');
----
error: The partition column "day" has no value, so those after it cannot have one.

SET hive.exec.dynamic.partition.mode=strict;

INSERT INTO t VALUES (1, 'x', 1);
----
error: The partition column "day" has no value, which needs SET hive.exec.dynamic.partition.mode=nonstrict.

INSERT INTO t PARTITION (day='x', hour) VALUES (1, 1);

SET hive.exec.dynamic.partition=false;

INSERT INTO t PARTITION (day='x', hour) VALUES (1, 1);
----
error: The partition column "hour" has no value, which needs SET hive.exec.dynamic.partition=true.

RESET;

SET hive.exec.max.dynamic.partitions=2;

INSERT INTO t VALUES (1, 'y', 1), (1, 'y', 2), (1, 'y', 3);
----
error: This makes more than 2 partitions. To allow it, SET hive.exec.max.dynamic.partitions.

RESET;

-- MSCK finds folders, whatever their spelling, and says what it skips.
CREATE EXTERNAL TABLE logs (line string) PARTITIONED BY (day date, hour int) LOCATION 'tables/logs';

MSCK TABLE logs;
----
notice: Skipped ./tables/logs/stray, which is not a folder named day=VALUE.
notice: Partitions of default.logs that it does not list: day=2024-01-01/hour=7, day=2024-01-02/hour=7

MSCK REPAIR TABLE logs;
----
notice: Skipped ./tables/logs/stray, which is not a folder named day=VALUE.

SELECT * FROM logs;
----
line | day | hour
'one' | '2024-01-01' | 7
'two' | '2024-01-02' | 7

ALTER TABLE logs ADD PARTITION (day='2024-01-03', hour=0) PARTITION (day='2024-01-04', hour=0) LOCATION 'stray';

MSCK REPAIR TABLE logs DROP PARTITIONS;

SHOW PARTITIONS logs;
----
partition
'day=2024-01-01/hour=7'
'day=2024-01-02/hour=7'
'day=2024-01-04/hour=0'

ALTER TABLE logs PARTITION (day='2024-01-01', hour=7) SET LOCATION 'tables/logs/stray';

SELECT * FROM logs;
----
line | day | hour
'lost' | '2024-01-01' | 7
'lost' | '2024-01-04' | 0
'two' | '2024-01-02' | 7

TRUNCATE TABLE logs;
----
error: default.logs is external, so its data is not its own to delete. Add FORCE.

TRUNCATE TABLE logs FORCE;
----
error: Cannot overwrite ./tables/logs/stray: it holds part, which skep did not write. Move your files away, or choose another folder.

CREATE TABLE placed (a int) PARTITIONED BY (p int) LOCATION 'placed';

INSERT INTO placed VALUES (1, 1);

ALTER TABLE placed PARTITION (p=1) RENAME TO PARTITION (p=2);
----
error: Hive would move ./placed/p=1, but skep moves no outside folder. Copy the rows with INSERT.

-- An external table's data outlives it in the warehouse too, and comes back as it does in Hive.
CREATE EXTERNAL TABLE e (a int) PARTITIONED BY (p int);

INSERT INTO e VALUES (1, 1), (2, 2), (3, 3);

ALTER TABLE e DROP PARTITION (p=3);

DROP TABLE e;

CREATE EXTERNAL TABLE e (a int) PARTITIONED BY (p int);

ALTER TABLE e ADD PARTITION (p=1);

SELECT * FROM e;
----
a | p
1 | 1

MSCK REPAIR TABLE e;

SELECT * FROM e;
----
a | p
1 | 1
2 | 2
3 | 3

-- Once it is managed, its data goes with it.
ALTER TABLE e SET TBLPROPERTIES ('EXTERNAL'='FALSE');

DROP TABLE e;

CREATE EXTERNAL TABLE e (a int) PARTITIONED BY (p int);

MSCK REPAIR TABLE e;

SELECT count(*) FROM e;
----
_c0
0

-- With no value for a partition column, LOAD takes it from the end of each line.
CREATE TABLE d (k string, v int) PARTITIONED BY (day string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

LOAD DATA LOCAL INPATH 'tables/days.csv' INTO TABLE d;

SELECT * FROM d;
----
k | v | day
'a' | 1 | 'mon'
'b' | 2 | 'tue'
'c' | 3 | 'mon'

SHOW PARTITIONS d;
----
partition
'day=mon'
'day=tue'
