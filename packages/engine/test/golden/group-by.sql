CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

-- NULL keys form one group, and aggregates skip NULL values.
SELECT dept, count(*), count(pay), sum(pay), avg(pay), min(name) FROM emp GROUP BY dept;
----
dept | _c1 | _c2 | _c3 | _c4 | _c5
10 | 2 | 2 | 500 | 250.0 | 'Ann'
20 | 2 | 2 | 400 | 200.0 | 'Cy'
40 | 1 | 0 | NULL | NULL | 'Flo'
NULL | 1 | 1 | 100 | 100.0 | 'Ed'

-- Without GROUP BY there is one group even of no rows.
SELECT count(*), sum(pay), count(DISTINCT pay), collect_list(name) FROM emp WHERE false;
----
_c0 | _c1 | _c2 | _c3
0 | NULL | 0 | '[]'

-- With it, there is none.
SELECT dept, count(*) FROM emp WHERE false GROUP BY dept;
----
dept | _c1

-- Each DISTINCT has its own values. A pair with a NULL is not counted.
SELECT count(DISTINCT dept), sum(DISTINCT pay), count(DISTINCT dept, pay), avg(pay) FROM emp;
----
_c0 | _c1 | _c2 | _c3
3 | 600 | 3 | 200.0

-- A key may be an expression, and be used inside others.
SELECT pay DIV 200 + 1 AS band, count(*) FROM emp GROUP BY pay DIV 200;
----
band | _c1
1 | 1
2 | 4
NULL | 1

-- HAVING takes aliases, and aggregates that are not selected.
SELECT dept, sum(pay) AS total FROM emp GROUP BY dept HAVING total > 100 AND max(pay) < 300;
----
dept | total
20 | 400

-- GROUPING__ID tells a total from a NULL key.
SELECT dept, GROUPING__ID, count(*) FROM emp GROUP BY dept WITH ROLLUP;
----
dept | grouping__id | _c2
10 | 0 | 2
20 | 0 | 2
40 | 0 | 1
NULL | 0 | 1
NULL | 1 | 6

SELECT dept, pay, grouping(dept), grouping(dept, pay), count(DISTINCT name) FROM emp WHERE dept = 10 GROUP BY CUBE (dept, pay);
----
dept | pay | _c2 | _c3 | _c4
10 | 200 | 0 | 0 | 1
10 | 300 | 0 | 0 | 1
10 | NULL | 0 | 1 | 2
NULL | 200 | 1 | 2 | 1
NULL | 300 | 1 | 2 | 1
NULL | NULL | 1 | 3 | 2

SELECT dept, pay, count(*) FROM emp WHERE id < 5 GROUP BY dept, pay GROUPING SETS (dept, (pay), ());
----
dept | pay | _c2
10 | NULL | 2
20 | NULL | 2
NULL | 200 | 3
NULL | 300 | 1
NULL | NULL | 4

-- The grand total exists even with no rows.
SELECT dept, count(*) FROM emp WHERE id < 0 GROUP BY ROLLUP (dept);
----
dept | _c1
NULL | 0

SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY id) AS median FROM emp;
----
median
3.5

-- Where a row with these values would stand. As in Hive, NULL comes last here even with DESC.
SELECT rank(250) WITHIN GROUP (ORDER BY pay) AS r, dense_rank(250) WITHIN GROUP (ORDER BY pay DESC) AS d, percent_rank(200) WITHIN GROUP (ORDER BY pay) AS p, cume_dist(200) WITHIN GROUP (ORDER BY pay) AS c, rank(200, 4) WITHIN GROUP (ORDER BY pay, id) AS two FROM emp;
----
r | d | p | c | two
5 | 2 | 0.16666666666666666 | 0.7142857142857143 | 4

-- A number is a constant.
SELECT count(*) FROM emp GROUP BY 1;
----
notice: As in Hive, a number in GROUP BY is a constant. To make it a position, SET hive.groupby.position.alias=true.
_c0
6

SELECT name, count(*) FROM emp GROUP BY dept;
----
error: Column "name" is not in GROUP BY. Add it there, or wrap it in an aggregate such as max(name).

SELECT pay + 1 AS more FROM emp GROUP BY more;
----
error: Hive's GROUP BY cannot use the alias "more". Repeat its expression.

SELECT name FROM emp WHERE count(*) > 1;
----
error: The aggregate count cannot be used in WHERE. Use HAVING to filter groups.

SELECT max(count(*)) FROM emp GROUP BY dept;
----
error: The aggregate count cannot be used in an aggregate.

SELECT name FROM emp HAVING pay > 1;
----
error: HAVING needs GROUP BY or an aggregate. Use WHERE to filter rows.

SELECT grouping(pay) FROM emp GROUP BY ROLLUP (dept);
----
error: The arguments of grouping() must be GROUP BY keys.

SET hive.groupby.position.alias=true;

-- With that setting, it is a position.
SELECT pay > 150 AS high, count(*) FROM emp GROUP BY 1;
----
high | _c1
NULL | 1
false | 1
true | 4
