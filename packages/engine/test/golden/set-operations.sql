CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

SELECT dept FROM emp UNION SELECT id FROM dept;
----
dept
10
20
30
40
NULL

-- A last ORDER BY and LIMIT are of the whole.
SELECT id FROM emp UNION ALL SELECT id FROM dept WHERE id > 0 ORDER BY id DESC LIMIT 4;
----
id
30
20
10
6

-- NULLs are equal here.
SELECT dept FROM emp INTERSECT SELECT id FROM dept;
----
dept
10
20
NULL

SELECT dept FROM emp EXCEPT SELECT id FROM dept;
----
dept
40

-- ALL counts the copies.
SELECT pay FROM emp INTERSECT ALL SELECT pay FROM emp WHERE dept = 20;
----
pay
200
200

SELECT dept FROM emp MINUS ALL SELECT id FROM dept;
----
dept
10
20
40

-- The names are the first side's, and the types are widened.
SELECT 1 AS n, NULL AS s UNION ALL SELECT 2.5D, 'x';
----
n | s
1.0 | NULL
2.5 | 'x'

-- As in Hive, the operators apply from left to right: INTERSECT does not go first.
SELECT 1 AS n UNION SELECT 2 INTERSECT SELECT 2;
----
n
2

SELECT id, name FROM emp UNION SELECT id FROM dept;
----
error: Each side of UNION needs 2 columns, but this one has 1.

SELECT array(1) AS a UNION ALL SELECT 1;
----
error: Column 1 (a) mixes array<int> and int, which have no common type. Use CAST.
