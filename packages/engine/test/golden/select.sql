-- NULL, its spelling and the empty string all differ.
SELECT NULL AS a, 'NULL' AS b, '' AS c, 1 + 1;
----
a | b | c | _c3
NULL | 'NULL' | '' | 2

SELECT nothing;
----
error: Unknown column "nothing". There is no FROM clause; a text needs quotes.
