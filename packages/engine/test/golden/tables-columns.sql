CREATE TABLE t (a int, b string);

INSERT INTO t VALUES (1, '2.55');

-- Old rows have NULL in a new column.
ALTER TABLE t ADD COLUMNS (c date COMMENT 'new');

INSERT INTO t VALUES (2, '3', '2024-01-31');

SELECT * FROM t;
----
a | b | c
1 | '2.55' | NULL
2 | '3' | '2024-01-31'

-- No file is rewritten: text is read by position, in the new type.
ALTER TABLE t CHANGE b price decimal(3,1);

SELECT * FROM t;
----
a | price | c
1 | 2.6 | NULL
2 | 3.0 | '2024-01-31'

ALTER TABLE t CHANGE COLUMN price price string FIRST;

SELECT * FROM t;
----
price | a | c
'1' | 2 | NULL
'2' | 3 | '2024-01-31'

ALTER TABLE t REPLACE COLUMNS (x bigint);

SELECT * FROM t;
----
x
1
2

ALTER TABLE t ADD COLUMNS (x int);
----
error: The table would have two columns named "x".

ALTER TABLE t CHANGE xx y int;
----
error: Unknown column "xx". Did you mean x?

ALTER TABLE t CHANGE x y int AFTER z;
----
error: Unknown column "z". The columns are x.

ALTER TABLE t DROP COLUMN x;
----
error: A table needs a column that it is not partitioned by.

ALTER TABLE t FROB;
----
error: Expected a change, such as ADD COLUMNS, DROP PARTITION or SET LOCATION, found "FROB". Did you mean DROP?

-- Parquet is read by name. A renamed column keeps its values, and its old name is free for a new one.
CREATE TABLE p (a int, b string) STORED AS ORC;

INSERT INTO p VALUES (1, 'x');

ALTER TABLE p CHANGE a id bigint AFTER b;

ALTER TABLE p ADD COLUMNS (a int);

SELECT * FROM p;
----
b | id | a
'x' | 1 | NULL

ALTER TABLE p DROP COLUMN a;

ALTER TABLE p CHANGE id a int;

SELECT * FROM p;
----
b | a
'x' | 1

-- Without CASCADE, a partition keeps its columns, even when it is overwritten.
CREATE TABLE n (a int) PARTITIONED BY (p int);

ALTER TABLE n ADD PARTITION (p=1);

ALTER TABLE n ADD COLUMNS (b int);

INSERT OVERWRITE TABLE n VALUES (1, 2, 1), (3, 4, 2);
----
notice: As in Hive, "b" reads as NULL in partitions of default.n that are older than it. Alter the column with CASCADE.

SELECT * FROM n;
----
a | b | p
1 | NULL | 1
3 | 4 | 2

ALTER TABLE n CHANGE b b int CASCADE;

SELECT * FROM n;
----
a | b | p
1 | 2 | 1
3 | 4 | 2

ALTER TABLE n PARTITION (p=2) REPLACE COLUMNS (a int);

SELECT * FROM n;
----
a | b | p
1 | 2 | 1
3 | NULL | 2

ALTER TABLE n PARTITION COLUMN (p string);

SELECT * FROM n WHERE p = '1';
----
a | b | p
1 | 2 | '1'

ALTER TABLE n PARTITION COLUMN (p date);
----
error: The partition value '1' is not of the type date.

-- A rename may cross databases, and the old name is free.
CREATE DATABASE other;

ALTER TABLE n RENAME TO other.m;

CREATE TABLE n (a int);

DROP TABLE n;

SELECT count(*) FROM other.m;
----
_c0
2

ALTER TABLE t RENAME TO p;
----
error: The table default.p already exists.

ALTER TABLE t RENAME TO nowhere.t;
----
error: Unknown database "nowhere".

-- A loaded file follows the DDL, and a written one keeps its layout.
CREATE TABLE l (k string, v int);

LOAD DATA LOCAL INPATH 'tables/pairs.csv' INTO TABLE l;
----
notice: ./tables/pairs.csv begins with "a,1\nb,2\n" and lacks the table's delimiter "\u0001", so all columns but the first will be NULL. Check the table's ROW FORMAT.

INSERT INTO l VALUES ('c,d', 3);

ALTER TABLE l SET SERDEPROPERTIES ('field.delim'=',');

SELECT * FROM l;
----
k | v
'a' | 1
'b' | 2
'c,d' | 3

ALTER TABLE l SET TBLPROPERTIES ('skip.header.line.count'='1');

ALTER TABLE l SET FILEFORMAT PARQUET;

INSERT INTO l VALUES ('e', 4);

SELECT * FROM l;
----
k | v
'b' | 2
'c,d' | 3
'e' | 4

ALTER TABLE l SET SERDE 'no.Such';
----
error: Unknown SerDe "no.Such". skep reads delimited text, CSV, JSON, RegexSerDe lines and Parquet.

ALTER TABLE l UNSET TBLPROPERTIES ('nope');
----
error: There is no property 'nope'. Add IF EXISTS.

ALTER TABLE l UNSET TBLPROPERTIES IF EXISTS ('nope', 'skip.header.line.count');

SHOW TBLPROPERTIES l;
----
prpt_name | prpt_value

-- These change no result, but their names are checked.
ALTER TABLE l CLUSTERED BY (k) SORTED BY (v DESC) INTO 4 BUCKETS;

ALTER TABLE l NOT CLUSTERED;

ALTER TABLE l TOUCH;

ALTER TABLE l CONCATENATE;

ALTER TABLE l SET OWNER USER etl;

ALTER TABLE l UPDATE STATISTICS SET ('numRows'='5');

ALTER TABLE l UPDATE STATISTICS FOR COLUMN nope SET ('numDVs'='5');
----
error: Unknown column "nope". The columns are k, v.

ALTER TABLE other.m PARTITION (p='9') CONCATENATE;
----
error: other.m has no partition p=9.

ALTER TABLE l ARCHIVE PARTITION (p=1);
----
error: ALTER TABLE ... ARCHIVE is not supported.

ANALYZE TABLE other.m PARTITION (p) COMPUTE STATISTICS NOSCAN;

ANALYZE TABLE l COMPUTE STATISTICS FOR COLUMNS k, w;
----
error: Unknown column "w". The columns are k, v.

-- Views.
CREATE VIEW v AS SELECT k AS `_c1`, 1 FROM l WHERE v = 4;

SELECT * FROM v;
----
_c1 | _c2
'e' | 1

ALTER VIEW v AS SELECT 5 AS five;

ALTER VIEW v RENAME TO w;

ALTER VIEW w SET TBLPROPERTIES ('comment'='five');

SELECT * FROM w;
----
five
5

ALTER VIEW w AS SELECT * FROM w;
----
error: The view default.w would select from itself.

ALTER VIEW l AS SELECT 1;
----
error: default.l is a table. Use ALTER TABLE.

ALTER TABLE w ADD COLUMNS (a int);
----
error: default.w is a view, not a table.

TRUNCATE TABLE w;
----
error: default.w is a view, not a table.
