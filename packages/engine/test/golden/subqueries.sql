CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

SELECT title FROM dept WHERE id IN (SELECT dept FROM emp);
----
title
'ops'
'sales'

-- One NULL in the list, and NOT IN is never true.
SELECT title FROM dept WHERE id NOT IN (SELECT dept FROM emp);
----
title

-- Of an empty list it is true even for NULL.
SELECT count(*) FROM dept WHERE id NOT IN (SELECT dept FROM emp WHERE false);
----
_c0
4

-- As a value, IN has three outcomes.
SELECT id, id IN (SELECT dept FROM emp) AS some_null, id IN (SELECT dept FROM emp WHERE id < 3) AS no_null FROM dept;
----
id | some_null | no_null
10 | true | true
20 | true | false
30 | NULL | false
NULL | NULL | NULL

SELECT title FROM dept d WHERE NOT EXISTS (SELECT * FROM emp WHERE dept = d.id AND pay > 200);
----
title
'legal'
'none'
'ops'

-- A correlated count of no rows is 0, and any other aggregate NULL.
SELECT title, (SELECT count(*) FROM emp WHERE dept = d.id) AS staff, (SELECT max(pay) FROM emp WHERE dept = d.id) AS top FROM dept d;
----
title | staff | top
'legal' | 0 | NULL
'none' | 0 | NULL
'ops' | 2 | 200
'sales' | 2 | 300

-- A correlation needs no equality.
SELECT name FROM emp e WHERE (SELECT count(DISTINCT pay) FROM emp WHERE pay > e.pay) = 1;
----
name
'Bo'
'Cy'
'Di'

-- LIMIT applies for each outer row.
SELECT title, (SELECT name FROM emp WHERE dept = d.id ORDER BY id DESC LIMIT 1) AS newest FROM dept d;
----
title | newest
'legal' | NULL
'none' | NULL
'ops' | 'Di'
'sales' | 'Bo'

SELECT name FROM emp WHERE pay >= ALL (SELECT pay FROM emp WHERE dept = 10);
----
name
'Ann'

SELECT name FROM emp WHERE pay > ANY (SELECT pay FROM emp WHERE dept = 20);
----
name
'Ann'

-- In HAVING, a subquery may use the group's aggregates.
SELECT dept FROM emp e GROUP BY dept HAVING EXISTS (SELECT 1 FROM dept d WHERE d.id = max(e.pay) / 10 + 10);
----
dept
20
NULL

-- A subquery sees every query around it.
SELECT title FROM dept d WHERE EXISTS (SELECT 1 FROM emp a WHERE a.dept = d.id AND EXISTS (SELECT 1 FROM emp b WHERE b.dept = d.id AND b.pay > a.pay));
----
title
'sales'

SELECT (SELECT id FROM emp);
----
error: This subquery gave more than one row, but is used as a single value.

SELECT 1 FROM emp WHERE id IN (SELECT * FROM dept);
----
error: This subquery must give one column, but gives 2.

SELECT 1 FROM emp WHERE id IN (SELECT id FROM dept WHERE id = max(id));
----
error: The aggregate max cannot be used in WHERE. Use HAVING to filter groups.
