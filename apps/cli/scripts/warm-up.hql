-- The build runs this once, so that the bytecode which skep.js keeps covers what most scripts do.
CREATE TEMPORARY TABLE words (word STRING, n INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
INSERT INTO words VALUES ('a', 1), ('b', 2);
SELECT initial(word) AS letter, sum(n + 1) AS total FROM (SELECT * FROM words WHERE n > 0 AND word <> '') w
GROUP BY initial(word) HAVING count(*) > 1 ORDER BY total DESC LIMIT 1;
SELECT 1 WHERE false;
