CREATE TABLE c (id int NOT NULL, tag string DEFAULT uuid(), n int DEFAULT 7 CHECK (n > 0), CONSTRAINT pk PRIMARY KEY (id) DISABLE NOVALIDATE);

-- A default is computed for each row, and a CHECK that gives NULL is passed.
INSERT INTO c (id) VALUES (1), (2);

INSERT INTO c VALUES (3, DEFAULT, DEFAULT), (4, DEFAULT, NULL);

SELECT count(DISTINCT tag), sum(n) FROM c;
----
_c0 | _c1
4 | 21

INSERT INTO c VALUES (5, 'a', 1), (DEFAULT, 'b', 1);
----
error: A row for default.c has NULL in "id", which is NOT NULL. Nothing was written.

INSERT OVERWRITE TABLE c VALUES (5, 'a', 0);
----
error: A row for default.c breaks the constraint c_check_1, CHECK (n > 0). Nothing was written.

SELECT count(*) FROM c;
----
_c0
4

ALTER TABLE c CHANGE n m int;
----
error: The CHECK constraint c_check_1 does not fit default.c. Unknown column "n". The columns are id, tag, m.

ALTER TABLE c DROP CONSTRAINT c_check_1;

ALTER TABLE c CHANGE n m int;

ALTER TABLE c ADD CONSTRAINT small CHECK (id < 10);

INSERT INTO c (id) VALUES (10);
----
error: A row for default.c breaks the constraint small, CHECK (id < 10). Nothing was written.

INSERT INTO c (id) VALUES (9);

SELECT m FROM c WHERE id = 9;
----
m
7

ALTER TABLE c DROP CONSTRAINT nope;
----
error: default.c has no constraint "nope". DESCRIBE FORMATTED lists them.

CREATE TABLE bad (a int CHECK (b > 0));
----
error: The CHECK constraint bad_check_1 does not fit default.bad. Unknown column "b". The columns are a.

CREATE TABLE bad (a int CHECK (a + 1));
----
error: The CHECK constraint bad_check_1 does not fit default.bad. A CHECK must be true or false, not int.

CREATE TABLE bad (a int) PARTITIONED BY (p int NOT NULL);
----
error: The NOT NULL constraint bad_not_null_1 does not fit default.bad. A partition column cannot have one.

CREATE TABLE lax (a int NOT NULL DISABLE);

INSERT INTO lax VALUES (NULL);

-- All the inserts of a statement see the same rows, even random ones.
CREATE TABLE low (id int, r double);

CREATE TABLE high LIKE low;

FROM (SELECT pos, rand() AS r FROM (SELECT posexplode(split(space(199), ' '))) n) s
INSERT INTO low SELECT pos, r WHERE r < 0.5
INSERT INTO high SELECT s.* WHERE s.r >= 0.5;

SELECT count(*), count(DISTINCT id) FROM (SELECT id FROM low UNION ALL SELECT id FROM high) u;
----
_c0 | _c1
200 | 200

-- They commit together, or not at all.
FROM lax INSERT OVERWRITE TABLE low SELECT 1, 1 INSERT INTO c (id) SELECT a;
----
error: A row for default.c has NULL in "id", which is NOT NULL. Nothing was written.

SELECT count(*) > 1 FROM low;
----
_c0
true

-- LOAD takes no file for another format, and no text for a container because of its first letters.
CREATE TABLE txt (k string, v int) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

CREATE TABLE pq LIKE txt STORED AS PARQUET;

CREATE TABLE orc LIKE txt STORED AS ORC;

LOAD DATA LOCAL INPATH 'tables/lookalike.csv' INTO TABLE txt;

LOAD DATA LOCAL INPATH 'tables/pairs.csv' INTO TABLE pq;
----
error: ./tables/pairs.csv is text, but default.pq is stored as Parquet. Load it into a text table, and INSERT from there.

LOAD DATA LOCAL INPATH 'tables/pairs.csv' INTO TABLE orc;
----
error: ./tables/pairs.csv is text, but default.orc is stored as ORC. Load it into a text table, and INSERT from there.

INSERT OVERWRITE DIRECTORY 'out' STORED AS PARQUET SELECT * FROM txt;

LOAD DATA LOCAL INPATH 'out' INTO TABLE txt;
----
error: ./out/000000_0 is Parquet, but default.txt is stored as text. Load it into a Parquet table, and INSERT from there.

LOAD DATA LOCAL INPATH 'out' INTO TABLE pq;

SELECT * FROM pq;
----
k | v
'ORC' | 1
'PAR1' | 3
'SEQ' | 2

LOAD DATA LOCAL INPATH 'tables/*.tsv' INTO TABLE txt;
----
error: No file matches ./tables/*.tsv.

INSERT OVERWRITE DIRECTORY 'out' STORED AS ORC SELECT 1;
----
error: skep cannot write ORC files. Use STORED AS TEXTFILE or PARQUET.

-- An ORC table works even if it names a folder, but files that lie there cannot be read.
CREATE EXTERNAL TABLE placed (a int) STORED AS ORC LOCATION 'placed';

INSERT OVERWRITE TABLE placed VALUES (1);
----
notice: skep cannot write ORC, so the rows of default.placed are kept as Parquet in the warehouse, and not in its LOCATION.

SELECT * FROM placed;
----
a
1

CREATE EXTERNAL TABLE theirs (a int) STORED AS ORC LOCATION 'tables/logs/stray';

SELECT * FROM theirs;
----
error: ./tables/logs/stray/part is in a table stored as ORC, which skep cannot read. Export the data as Parquet or text.

SET hive.default.fileformat=orc;

CREATE TABLE by_default AS SELECT 1 AS a;

DESCRIBE by_default;
----
col_name | data_type | comment
'a                   ' | 'int                 ' | '                    '
'' | ' ' | ' '
'# Declared as ORC, kept as Parquet' | ' ' | ' '

SET hive.default.fileformat=xml;
----
error: hive.default.fileformat cannot be "xml". Choose from TextFile, SequenceFile, RCfile, ORC, parquet.

RESET;

-- A database's LOCATION is for its external tables, and MANAGEDLOCATION for the others.
CREATE DATABASE db LOCATION 'outer';

ALTER DATABASE db SET MANAGEDLOCATION 'inner';

CREATE EXTERNAL TABLE db.e AS SELECT 'external' AS s;

CREATE TABLE db.m AS SELECT 'managed' AS s;

CREATE EXTERNAL TABLE o (s string) LOCATION 'outer/e';

CREATE EXTERNAL TABLE i (s string) LOCATION 'inner/m';

SELECT * FROM o CROSS JOIN i;
----
s | s
'external' | 'managed'

ALTER TABLE db.m RENAME TO db.n;
----
error: Hive would move ./inner/m, but skep moves no outside folder. Copy the rows with INSERT.

DROP DATABASE db;
----
error: The database db holds e. Add CASCADE to drop all that it holds.

DROP DATABASE db CASCADE;

SELECT * FROM o CROSS JOIN i;
----
notice: default.i has no rows in ./inner/m, which does not exist.
s | s

CREATE TABLE untyped AS SELECT NULL AS a;
----
error: Column "a" has no type. Give it one, as in CAST(NULL AS STRING).
