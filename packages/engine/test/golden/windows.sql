CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

SELECT name, row_number() OVER (ORDER BY pay, id) AS n, rank() OVER w AS r, dense_rank() OVER w AS d, percent_rank() OVER w AS p, cume_dist() OVER w AS c, ntile(4) OVER (ORDER BY id) AS t FROM emp WINDOW w AS (ORDER BY pay);
----
name | n | r | d | p | c | t
'Ann' | 5 | 5 | 3 | 0.8 | 0.8333333333333334 | 1
'Bo' | 2 | 2 | 2 | 0.2 | 0.6666666666666666 | 1
'Cy' | 3 | 2 | 2 | 0.2 | 0.6666666666666666 | 2
'Di' | 4 | 2 | 2 | 0.2 | 0.6666666666666666 | 2
'Ed' | 1 | 1 | 1 | 0.0 | 0.16666666666666666 | 3
'Flo' | 6 | 6 | 4 | 1.0 | 1.0 | 4

-- With ORDER BY, the frame ends at the row's last peer; without, it is the whole partition.
SELECT name, sum(pay) OVER (ORDER BY pay) AS running, sum(pay) OVER (PARTITION BY dept) AS whole FROM emp;
----
name | running | whole
'Ann' | 1000 | 500
'Bo' | 700 | 500
'Cy' | 700 | 400
'Di' | 700 | 400
'Ed' | 100 | 100
'Flo' | 1000 | NULL

-- A frame may be empty.
SELECT id, sum(pay) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) AS near, count(*) OVER (ORDER BY id ROWS BETWEEN 2 FOLLOWING AND UNBOUNDED FOLLOWING) AS later FROM emp;
----
id | near | later
1 | 500 | 4
2 | 700 | 3
3 | 600 | 2
4 | 500 | 1
5 | 300 | 0
6 | 100 | 0

-- RANGE measures values. NULL is near only to NULL.
SELECT name, count(*) OVER (ORDER BY pay DESC RANGE 100 PRECEDING) AS n FROM emp;
----
name | n
'Ann' | 1
'Bo' | 4
'Cy' | 4
'Di' | 4
'Ed' | 4
'Flo' | 1

-- Between dates, it counts days.
SELECT d, count(*) OVER (ORDER BY d RANGE BETWEEN 2 PRECEDING AND CURRENT ROW) AS n FROM (VALUES (DATE '2024-02-28'), (DATE '2024-03-01'), (DATE '2024-03-02')) v (d);
----
d | n
'2024-02-28' | 1
'2024-03-01' | 2
'2024-03-02' | 2

-- The default stands for a missing row, not for a NULL value.
SELECT id, lag(pay) OVER w AS before, lead(pay, 1, -1) OVER w AS after FROM emp WINDOW w AS (ORDER BY id);
----
id | before | after
1 | NULL | 200
2 | 300 | 200
3 | 200 | 200
4 | 200 | 100
5 | 200 | NULL
6 | 100 | -1

-- Two ways to carry the last value forward.
SELECT id, last_value(dept) OVER w AS plain, last_value(dept, true) OVER w AS flag, last_value(dept) IGNORE NULLS OVER w AS words FROM emp WHERE id > 3 WINDOW w AS (ORDER BY id);
----
id | plain | flag | words
4 | 20 | 20 | 20
5 | NULL | 20 | 20
6 | 40 | 40 | 40

-- Any aggregate will do, with DISTINCT too.
SELECT id, collect_list(name) OVER (ORDER BY id ROWS 1 PRECEDING) AS pair, count(DISTINCT pay) OVER (PARTITION BY dept) AS pays FROM emp WHERE id < 5;
----
id | pair | pays
1 | '["Ann"]' | 2
2 | '["Ann","Bo"]' | 2
3 | '["Bo","Cy"]' | 1
4 | '["Cy","Di"]' | 1

-- Windows see the groups.
SELECT dept, sum(pay) / sum(sum(pay)) OVER () AS share FROM emp GROUP BY dept;
----
dept | share
10 | 0.5
20 | 0.4
40 | NULL
NULL | 0.1

SELECT name FROM emp QUALIFY row_number() OVER (DISTRIBUTE BY dept SORT BY id DESC) = 1;
----
name
'Bo'
'Di'
'Ed'
'Flo'

-- A window that is written twice is one column.
SELECT DISTINCT rank() OVER (ORDER BY pay) AS r FROM emp ORDER BY rank() OVER (ORDER BY pay) DESC;
----
r
6
5
2
1

SELECT rank() FROM emp;
----
error: rank needs a window, as in rank(...) OVER (PARTITION BY ... ORDER BY ...).

SELECT name FROM emp WHERE rank() OVER (ORDER BY pay) = 1;
----
error: A window function cannot be used in WHERE. Compute it in a subquery, or use QUALIFY.

SELECT sum(pay) OVER missing FROM emp;
----
error: Unknown window "missing".

SELECT sum(pay) OVER (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 1 PRECEDING) FROM emp;
----
error: This frame starts after it ends. Write BETWEEN the earlier bound AND the later one.

SELECT sum(pay) OVER (ORDER BY id, pay RANGE 1 PRECEDING) FROM emp;
----
error: RANGE with a distance needs one ORDER BY key, a number or a time. Use ROWS to count rows.

SELECT upper(name) OVER () FROM emp;
----
error: upper is not an aggregate or a window function.

SELECT lag(pay, id) OVER (ORDER BY id) FROM emp;
----
error: The offset of lag must be a constant integer, 0 or more.
