CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

-- NULL, its spelling and the empty string all differ.
SELECT NULL AS a, 'NULL' AS b, '' AS c, 1 + 1;
----
a | b | c | _c3
NULL | 'NULL' | '' | 2

-- A condition that is NULL drops the row.
SELECT name FROM emp WHERE NOT pay > 100;
----
name
'Ed'

-- As in Hive, a text that is no number drops out of a number's IN list, and does not count as NULL.
SELECT dept, dept NOT IN ('none', '10') AS other, dept IN ('none') AS never FROM emp WHERE id IN (1, 3, 5);
----
dept | other | never
10 | false | false
20 | true | false
NULL | NULL | false

-- AND binds tighter than OR, whatever the operands look like.
SELECT id FROM emp WHERE id = 1 OR isnull(dept) AND pay = 100;
----
id
1
5

-- Names ignore case, and may be keywords or Chinese.
SELECT E.ID AS count, Name AS `姓名`, pay `select` FROM default.EMP e WHERE id = 1;
----
count | 姓名 | select
1 | 'Ann' | 300

-- DISTINCT takes NULLs for equal.
SELECT DISTINCT dept FROM emp;
----
dept
10
20
40
NULL

-- FROM may come first, and hints change nothing.
FROM emp SELECT /*+ MAPJOIN(emp) */ name WHERE id = 2;
----
name
'Bo'

-- A star stands for its columns among a function's arguments too.
SELECT named_struct('row', struct(*)) AS s FROM dept WHERE id = 10;
----
s
'{"row":{"col1":10,"col2":"sales"}}'

-- Subscripts and fields chain, and a miss is NULL.
SELECT a[1].x, a[5].x, a.x AS xs, m['k'][0], m['no'] FROM (SELECT array(named_struct('x', 1), named_struct('x', 2)) a, map('k', array(7)) m) t;
----
x | x | xs | _c3 | _c4
2 | NULL | '[1,2]' | 7 | NULL

-- VALUES is a table.
SELECT * FROM (VALUES (1, 'a'), (2.5, NULL)) v (n, s);
----
n | s
1.0 | 'a'
2.5 | NULL

-- A common table sees the others, even later ones.
WITH top AS (SELECT max(pay) AS pay FROM paid), paid AS (SELECT * FROM emp WHERE pay > 0) SELECT name FROM paid JOIN top USING (pay);
----
name
'Ann'

-- Inside its own definition, a common table's name means the table that it hides.
WITH emp (who) AS (SELECT name FROM emp WHERE id = 1) SELECT who FROM emp;
----
who
'Ann'

WITH a AS (SELECT * FROM b), b AS (SELECT * FROM a) SELECT * FROM a;
----
error: "a" is defined in terms of itself. Hive has no recursive queries.

WITH a AS (SELECT 1), a AS (SELECT 2) SELECT * FROM a;
----
error: WITH defines "a" twice.

-- The first rows of a table.
SELECT id FROM emp TABLESAMPLE (2 ROWS);
----
id
1
2

-- Every row is in just one bucket.
SELECT 1 AS bucket, id FROM emp TABLESAMPLE (BUCKET 1 OUT OF 2 ON id) e UNION ALL SELECT 2, id FROM emp TABLESAMPLE (BUCKET 2 OUT OF 2 ON id);
----
bucket | id
1 | 2
1 | 3
1 | 6
2 | 1
2 | 4
2 | 5

SELECT id FROM emp TABLESAMPLE (BUCKET 3 OUT OF 2 ON id);
----
error: There is no bucket 3 out of 2. They are counted from 1.

SELECT id FROM emp TABLESAMPLE (BUCKET 1 OUT OF 2);
----
error: A bucket sample without ON is not supported. Add ON and the columns of CLUSTERED BY.

SELECT id FROM emp TABLESAMPLE (10 PERCENT);
----
error: Sampling by PERCENT or size is not supported. Use TABLESAMPLE (n ROWS), or TABLESAMPLE (BUCKET 1 OUT OF n ON rand()).

CREATE TABLE lines (line string) PARTITIONED BY (day int);
LOAD DATA LOCAL INPATH 'words.js' INTO TABLE lines PARTITION (day = 1);
INSERT INTO lines PARTITION (day = 2) VALUES ('x');

-- Each row knows its file.
SELECT DISTINCT day, INPUT__FILE__NAME LIKE 'file:/%words.js' AS loaded FROM lines WHERE day > 0 AND INPUT__FILE__NAME <> '';
----
day | loaded
1 | true
2 | false

SELECT BLOCK__OFFSET__INSIDE__FILE FROM lines;
----
error: The virtual column BLOCK__OFFSET__INSIDE__FILE is not supported. Number the rows with row_number().

SELECT nothing;
----
error: Unknown column "nothing". There is no FROM clause; a text needs quotes.

SELECT nmae FROM emp;
----
error: Unknown column "nmae". Did you mean name?

SELECT x.name FROM emp;
----
error: Unknown table or column "x".

SELECT *;
----
error: * needs a FROM clause.

-- An alias is not yet known in WHERE.
SELECT pay * 2 AS twice FROM emp WHERE twice > 1;
----
error: Unknown column "twice". The columns are id, name, dept, pay.

SET hive.support.quoted.identifiers=none;

-- With that setting, backticks hold a pattern: here, all but two columns.
SELECT `(id|pay)?+.+` FROM emp WHERE id = 1;
----
name | dept
'Ann' | 10

SELECT `z.*` FROM emp;
----
error: No column matches the pattern "z.*".
