CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

-- NULL keys match nothing.
SELECT name, title FROM emp JOIN dept ON emp.dept = dept.id;
----
name | title
'Ann' | 'sales'
'Bo' | 'sales'
'Cy' | 'ops'
'Di' | 'ops'

-- Unless they are compared with <=>.
SELECT name, title FROM emp e JOIN dept d ON e.dept <=> d.id WHERE e.id > 3;
----
name | title
'Di' | 'ops'
'Ed' | 'none'

-- A condition in ON keeps the left rows that fail it.
SELECT name, title FROM emp e LEFT JOIN dept d ON e.dept = d.id AND e.pay > 200;
----
name | title
'Ann' | 'sales'
'Bo' | NULL
'Cy' | NULL
'Di' | NULL
'Ed' | NULL
'Flo' | NULL

-- In WHERE, it sees the padded rows.
SELECT name FROM emp e LEFT OUTER JOIN dept d ON e.dept = d.id WHERE d.id IS NULL;
----
name
'Ed'
'Flo'

SELECT name, title FROM emp e RIGHT JOIN dept d ON e.dept = d.id AND d.title <> 'ops';
----
name | title
'Ann' | 'sales'
'Bo' | 'sales'
NULL | 'legal'
NULL | 'none'
NULL | 'ops'

SELECT name, title FROM emp e FULL JOIN dept d ON e.dept = d.id AND e.id <> 3;
----
name | title
'Ann' | 'sales'
'Bo' | 'sales'
'Cy' | NULL
'Di' | 'ops'
'Ed' | NULL
'Flo' | NULL
NULL | 'legal'
NULL | 'none'

-- A semi join gives a row once, however many match.
SELECT title FROM dept d LEFT SEMI JOIN emp e ON e.dept = d.id;
----
title
'ops'
'sales'

SELECT title FROM dept d LEFT ANTI JOIN emp e ON e.dept = d.id;
----
title
'legal'
'none'

SELECT count(*) FROM emp CROSS JOIN dept;
----
_c0
24

-- A join needs no equality.
SELECT a.name, b.name FROM emp a JOIN emp b ON a.pay > b.pay + 100;
----
name | name
'Ann' | 'Ed'

-- USING gives its column first and once, from whichever side has it.
SELECT * FROM (SELECT dept AS id, name FROM emp WHERE id > 4) e FULL JOIN dept USING (id);
----
id | name | title
10 | NULL | 'sales'
20 | NULL | 'ops'
30 | NULL | 'legal'
40 | 'Flo' | NULL
NULL | 'Ed' | NULL
NULL | NULL | 'none'

-- Keys of different types meet without losing digits.
SELECT n FROM (SELECT '9007199254740993' AS s) a JOIN (VALUES (9007199254740992), (9007199254740993)) b (n) ON s = n;
----
n
9007199254740993

SELECT id FROM emp JOIN dept ON dept = dept.id;
----
error: Column "id" is ambiguous. Write emp.id or dept.id.

SELECT 1 FROM emp JOIN emp ON true;
----
error: Two tables here are called "emp". Give one another alias.

-- The right side of a semi join is not there to select.
SELECT e.name FROM dept d LEFT SEMI JOIN emp e ON e.dept = d.id;
----
error: Unknown table or column "e".

SELECT * FROM emp NATURAL JOIN dept;
----
error: NATURAL JOIN is not supported. Name the columns with JOIN ... USING (a, b).
