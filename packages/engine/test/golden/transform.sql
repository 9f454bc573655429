CREATE TABLE emp (id int, name string, dept int, pay int);
INSERT INTO emp VALUES (1, 'Ann', 10, 300), (2, 'Bo', 10, 200), (3, 'Cy', 20, 200), (4, 'Di', 20, 200), (5, 'Ed', NULL, 100), (6, 'Flo', 40, NULL);
CREATE TABLE dept (id int, title string);
INSERT INTO dept VALUES (10, 'sales'), (20, 'ops'), (30, 'legal'), (NULL, 'none');

-- What goes down the pipe: tabs, \N, and JSON for collections.
SELECT TRANSFORM (1.50, NULL, true, array('a'), map('k', 1), named_struct('x', NULL)) USING 'tr "\t" "|"' AS line;
----
line
'1.5|\\N|true|["a"]|{"k":1}|{"x":null}'

-- Without AS: a key, and the rest of the line.
SELECT TRANSFORM (id, name, dept) USING 'cat' FROM emp WHERE id IN (1, 5);
----
key | value
'1' | 'Ann\t10'
'5' | 'Ed\t\\N'

-- Fields take their types. One that does not fit, or is missing, is NULL.
SELECT TRANSFORM (id, name, dept) USING 'cat' AS (id bigint, name int, dept double, spare string) FROM emp WHERE id IN (1, 5);
----
notice: 2 values were read as NULL. The first: cat: "Ann" does not fit column name (int)
id | name | dept | spare
1 | NULL | 10.0 | NULL
5 | NULL | NULL | NULL

-- Each direction has its own ROW FORMAT.
SELECT TRANSFORM (1, array('a', 'b'), NULL) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' COLLECTION ITEMS TERMINATED BY ':' NULL DEFINED AS '-'
USING 'tr , ;' AS (n int, items array<string>, dash string) ROW FORMAT DELIMITED FIELDS TERMINATED BY ';' COLLECTION ITEMS TERMINATED BY ':';
----
n | items | dash
1 | '["a","b"]' | '-'

-- A value never shifts the columns, or splits its row.
SELECT TRANSFORM (s, 1) USING 'cat' AS s, n FROM (SELECT 'a\tb' AS s) t;
----
error: Cannot pipe a row to the script. Column s holds the delimiter "\t" (in "a\tb"), which this format cannot store. Add ESCAPED BY '\\' to the ROW FORMAT, or take it out with regexp_replace.

SELECT TRANSFORM (s, 1) USING 'cat' AS s, n FROM (SELECT 'a\nb' AS s) t;
----
error: Cannot pipe a row to the script. Column s holds a line break (in "a\nb"), which this format cannot store. Add ESCAPED BY '\\' to the ROW FORMAT, or take it out with regexp_replace.

SELECT TRANSFORM (s, 1) USING 'cat' AS s, n FROM (SELECT '\\N' AS s) t;
----
error: Cannot pipe a row to the script. Column s holds the text that stands for NULL ("\\N"), which this format cannot store. Add ESCAPED BY '\\' to the ROW FORMAT, or make it NULL with nullif.

-- With escapes, all three get through.
SELECT TRANSFORM ('a\tb', 'c\nd', '\\N') ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' ESCAPED BY '\\'
USING 'cat' AS a, b, c ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' ESCAPED BY '\\';
----
a | b | c
'a\tb' | 'c\nd' | '\\N'

-- There is no shell.
SELECT TRANSFORM (1) USING 'echo $HOME * "a  b"' AS line;
----
line
'$HOME * a  b'

-- Any line end will do, and the last line needs none.
SELECT TRANSFORM (1) USING 'printf "a\\r\\nb\\rc"' AS line;
----
line
'a'
'b'
'c'

ADD FILE words.js;

-- An added file is found by its base name. A reducer gets each key's rows together.
FROM (FROM (VALUES ('b a'), ('a b a')) v MAP col1 USING 'node words.js' AS word, n CLUSTER BY word) mapped
REDUCE word USING 'sh -c "uniq -c | tr -d \' \'"' AS counted;
----
counted
'2b'
'3a'

-- It does even when SORT BY leaves the key out.
SELECT TRANSFORM (pay, id) USING 'paste -s' AS line ROW FORMAT DELIMITED FIELDS TERMINATED BY '|'
FROM (SELECT pay, id FROM emp WHERE id < 6 DISTRIBUTE BY id % 2 SORT BY id DESC) t;
----
line
'200\t4\t200\t2\t100\t5\t200\t3\t300\t1'

-- LIMIT ends a script that would go on for ever.
SELECT TRANSFORM (1) USING 'yes' AS y LIMIT 2;
----
y
'y'
'y'

-- With no input, it is not started.
SELECT TRANSFORM (id) USING 'echo started' AS line FROM emp WHERE id < 0;
----
line

SELECT TRANSFORM (1) USING 'sh -c "echo careful >&2; cat"' AS n;
----
notice: The script "sh -c "echo careful >&2; cat"" wrote to stderr:
careful
n
'1'

SELECT TRANSFORM (1) USING 'sh -c "echo no luck >&2; exit 3"';
----
error: The script "sh -c "echo no luck >&2; exit 3"" ended with status 3. Its stderr:
no luck

SELECT TRANSFORM (1) USING 'mapper.py';
----
error: The script "mapper.py" could not start: "mapper.py" was not found. A script runs in a folder that holds only the files of ADD FILE.

SELECT TRANSFORM (1) USING 'printf "\\377"';
----
error: The script "printf "\377"" wrote text that is not UTF-8.

SELECT TRANSFORM (1) USING ' ';
----
error: USING needs a command.

SELECT TRANSFORM (1) ROW FORMAT SERDE 'x' USING 'cat';
----
error: A SerDe for a script is not supported. Use ROW FORMAT DELIMITED.
