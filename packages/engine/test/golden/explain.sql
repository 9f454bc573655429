CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

CREATE TABLE visit (who int, url string) PARTITIONED BY (day string);
INSERT INTO visit VALUES (1, '/a', '01'), (2, '/b', '02'), (1, '/c', '03');

-- Only the columns in use are read, and constants are worked out beforehand.
EXPLAIN SELECT name FROM (SELECT *, pay * 2 AS twice FROM emp) t WHERE id > 1 + length('ab');
----
Project name
  Filter id > 3
    Scan default.emp (id, name): 1 file

-- Partitions are pruned, through expressions too.
EXPLAIN SELECT url FROM visit WHERE day = '01' OR (substr(day, 2) = '3' AND who = 1);
----
Project url
  Filter (day = '01') OR ((substr(day, 2) = '3') AND (who = 1))
    Scan default.visit (who, url, day): 2 partitions, 2 files

-- Filters go below joins and grouping.
EXPLAIN SELECT * FROM (SELECT dept, count(*) AS n FROM emp GROUP BY dept) c JOIN dept d ON c.dept = d.id WHERE c.dept > 10 AND n > 1 AND title <> 'x';
----
Project dept, n, id, title
  Hash join (inner) ON id = dept
    Filter title <> 'x'
      Scan default.dept (id, title): 1 file
    Project dept, count AS n
      Filter count > 1
        Aggregate count(*) AS count BY dept
          Filter dept > 10
            Scan default.emp (dept): 1 file

-- Equalities in WHERE make hash joins, in an order that needs no cross product.
EXPLAIN SELECT url, title FROM visit, dept, emp WHERE who = emp.id AND emp.dept = dept.id;
----
Project url, title
  Hash join (inner) ON dept = id
    Hash join (inner) ON id = who
      Scan default.emp (id, dept): 1 file
      Scan default.visit (who, url): 3 partitions, 3 files
    Scan default.dept (id, title): 1 file

-- So does an equality that every branch of an OR has.
EXPLAIN SELECT name FROM emp e, dept d WHERE (e.dept = d.id AND pay > 1) OR (e.dept = d.id AND title = 'ops');
----
Project name
  Hash join (inner) ON dept = id WHERE (pay > 1) OR (title = 'ops')
    Scan default.emp (name, dept, pay): 1 file
    Scan default.dept (id, title): 1 file

-- The smaller side, shown second, is the one held in memory.
EXPLAIN SELECT name FROM (SELECT * FROM dept LIMIT 1) d LEFT JOIN (SELECT * FROM emp UNION ALL SELECT * FROM emp) e ON e.dept = d.id;
----
Project name
  Hash join (right) ON dept = id
    Union all
      Scan default.emp (name, dept): 1 file
      Scan default.emp (name, dept): 1 file
    Limit 1
      Scan default.dept (id): 1 file

-- An outer join whose padded rows cannot pass WHERE is an inner join.
EXPLAIN SELECT name FROM emp e LEFT JOIN dept d ON e.dept = d.id WHERE title = 'ops';
----
Project name
  Hash join (inner) ON dept = id
    Scan default.emp (name, dept): 1 file
    Filter title = 'ops'
      Scan default.dept (id, title): 1 file

-- ORDER BY with LIMIT keeps only the first rows.
EXPLAIN SELECT name FROM emp ORDER BY pay DESC LIMIT 1, 2;
----
Project name
  Limit 2 OFFSET 1
    Top 3 BY pay DESC
      Scan default.emp (name, pay): 1 file

-- An aggregate that is written twice is worked out once, and windows of one order share a sort.
EXPLAIN SELECT sum(pay), sum(pay) + 1, rank() OVER (ORDER BY dept), lag(dept) OVER (ORDER BY dept) FROM emp GROUP BY dept;
----
Project _c0, _c1, _c2, _c3
  Project sum AS _c0, sum + 1 AS _c1, rank AS _c2, lag AS _c3
    Window rank() AS rank, lag(dept, 1, NULL) AS lag ORDER BY dept
      Aggregate sum(pay) AS sum BY dept
        Scan default.emp (dept, pay): 1 file

-- A filter passes a window only if it drops whole partitions.
EXPLAIN SELECT near FROM (SELECT id, dept, sum(pay) OVER (PARTITION BY dept ORDER BY id ROWS 2 PRECEDING) AS near FROM emp) t WHERE dept = 10 AND id > 1;
----
Project near
  Project sum AS near
    Filter id > 1
      Window sum(pay) OVER (ROWS BETWEEN 2 PRECEDING AND CURRENT ROW) AS sum PARTITION BY dept ORDER BY id
        Filter dept = 10
          Scan default.emp (id, dept, pay): 1 file

-- A correlated subquery is a join.
EXPLAIN SELECT title FROM dept d WHERE EXISTS (SELECT 1 FROM emp WHERE dept = d.id);
----
Project title
  Filter _subquery
    Hash join (mark) ON id = dept AS _subquery
      Scan default.dept (id, title): 1 file
      Scan default.emp (dept): 1 file

-- A correlated aggregate is grouped by the correlation, and each table is read once.
EXPLAIN SELECT title, (SELECT count(*) FROM emp WHERE dept = d.id) AS staff FROM dept d;
----
Project title, staff
  Project title, _subquery AS staff
    Project title, _c0 AS _subquery
      Project title, count AS _c0
        Project title, CASE WHEN count IS NULL THEN 0 ELSE count END AS count
          Hash join (single) ON id = dept
            Scan default.dept (id, title): 1 file
            Aggregate count(*) AS count BY dept
              Scan default.emp (dept): 1 file

-- Any other is worked out for each distinct value that it uses of the outer query.
EXPLAIN SELECT (SELECT name FROM emp WHERE dept = d.id LIMIT 1) AS someone FROM dept d;
----
Project someone
  Project _subquery AS someone
    Hash join (single) ON id <=> id
      Scan default.dept (id): 1 file
      Project name AS _subquery, id
        Filter (_row > 0) AND (_row <= 1)
          Window row_number() OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS _row PARTITION BY id
            Hash join (inner) ON dept = id
              Scan default.emp (name, dept): 1 file
              Aggregate BY id
                Scan default.dept (id): 1 file

-- A filter stays above a script, and EXPLAIN does not start one.
EXPLAIN SELECT * FROM (SELECT TRANSFORM (name) USING 'missing' AS word FROM emp) t WHERE word = 'a';
----
Project word
  Filter word = 'a'
    Transform USING 'missing' AS word
      Scan default.emp (name): 1 file
