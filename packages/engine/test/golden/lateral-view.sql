CREATE TABLE post AS SELECT 1 AS id, array('a', 'b') AS tags, '{"x":1,"y":"z"}' AS doc UNION ALL SELECT 2, array_remove(array('a'), 'a'), '{' UNION ALL SELECT 3, NULL, NULL;

-- A row with nothing to explode is dropped.
SELECT id, tag FROM post LATERAL VIEW explode(tags) t AS tag;
----
id | tag
1 | 'a'
1 | 'b'

-- OUTER keeps it.
SELECT id, tag FROM post LATERAL VIEW OUTER explode(tags) t AS tag;
----
id | tag
1 | 'a'
1 | 'b'
2 | NULL
3 | NULL

-- Each view sees those before it.
SELECT a.pos, a.val, letter FROM post LATERAL VIEW posexplode(tags) a LATERAL VIEW explode(array(val, upper(val))) b AS letter WHERE pos = 1;
----
pos | val | letter
1 | 'b' | 'B'
1 | 'b' | 'b'

SELECT id, j.* FROM post LATERAL VIEW json_tuple(doc, 'x', 'y') j AS x, y;
----
id | x | y
1 | '1' | 'z'
2 | NULL | NULL
3 | NULL | NULL

-- A view can be joined.
SELECT tag, q.id FROM post p LATERAL VIEW explode(tags) t AS tag JOIN post q ON q.id = ascii(tag) - 96;
----
tag | id
'a' | 1
'b' | 2

-- In the select list, a table function stands alone.
SELECT explode(map('k', 1, 'l', 2)) AS (letter, n);
----
letter | n
'k' | 1
'l' | 2

SELECT inline(array(named_struct('a', 1, 'b', 'x')));
----
a | b
1 | 'x'

SELECT explode(collect_list(id)) AS id FROM post ORDER BY id DESC LIMIT 2;
----
id
3
2

SELECT id, explode(tags) FROM post;
----
error: explode is a table function. Make it the only item of a select list, or use LATERAL VIEW.

SELECT * FROM post LATERAL VIEW explode(tags) t AS a, b;
----
error: explode gives 1 column (col), but AS names 2.

SELECT * FROM post LATERAL VIEW upper(doc) t AS a;
----
error: upper is not a table function. Wrap an array in explode() to get a row for each item.

SELECT * FROM post LATERAL VIEW explode(doc) t AS a;
----
error: explode(collection: array<any> | map<any,any>) got a string for "collection".
