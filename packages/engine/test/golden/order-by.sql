CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

-- NULL is the largest value.
SELECT DISTINCT pay FROM emp ORDER BY pay;
----
pay
100
200
300
NULL

SELECT DISTINCT pay FROM emp ORDER BY pay DESC;
----
pay
NULL
300
200
100

SELECT name FROM emp ORDER BY dept NULLS FIRST, pay DESC NULLS LAST, id DESC;
----
name
'Ed'
'Ann'
'Bo'
'Di'
'Cy'
'Flo'

-- A number is a position.
SELECT id, name FROM emp ORDER BY 2 DESC LIMIT 2;
----
id | name
6 | 'Flo'
5 | 'Ed'

-- An alias hides the column of its name.
SELECT -id AS id FROM emp ORDER BY id LIMIT 2;
----
id
-6
-5

SELECT dept FROM emp GROUP BY dept ORDER BY sum(id) DESC LIMIT 2;
----
dept
20
40

-- The offset comes first, or after OFFSET.
SELECT id FROM emp ORDER BY id LIMIT 4, 5;
----
id
5
6

SELECT id FROM emp ORDER BY id LIMIT 1 OFFSET 2;
----
id
3

SELECT id FROM emp LIMIT 0;
----
id

-- There is one reducer, so SORT BY sorts everything.
SELECT id FROM emp DISTRIBUTE BY dept SORT BY id DESC;
----
id
6
5
4
3
2
1

SELECT title FROM dept CLUSTER BY title;
----
title
'legal'
'none'
'ops'
'sales'

-- A subquery's order reaches an aggregate.
SELECT dept, collect_list(name) FROM (SELECT * FROM emp WHERE id < 5 DISTRIBUTE BY dept SORT BY dept, id DESC) t GROUP BY dept;
----
dept | _c1
10 | '["Bo","Ann"]'
20 | '["Di","Cy"]'

SELECT id FROM emp ORDER BY 2;
----
error: There is no column 2: the select list has 1.

SELECT DISTINCT dept FROM emp ORDER BY pay;
----
error: With DISTINCT, ORDER BY can use only what is selected, and "pay" is not.

SET hive.default.nulls.last=false;

SELECT DISTINCT pay FROM emp ORDER BY pay LIMIT 2;
----
pay
NULL
100
