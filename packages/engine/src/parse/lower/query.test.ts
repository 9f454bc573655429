import { expect, test } from 'vitest';
import { queryTree } from '../../../test/show-syntax.js';

test.each([
  [
    'SELECT count(*) count, sort limit, date AS p1 FROM dual first',
    'select[count(*) as[count], sort as[limit], date as[p1]] from[dual as[first]]',
  ],
  ['SELECT `select`, 城市 FROM default.t', 'select[select, 城市] from[db[default] t]'],
  ['SELECT DISTINCT db.t.*, explode(m) AS (k, v)', 'distinct[db.t.*, explode(m) as[k, v]]'],
  ['SELECT ALL transform(a)', 'select[transform(a)]'],
])('a word that is not reserved may be a name: %s', (text, expected) => expect(queryTree(text)).toBe(expected));

test.each([
  ['SELECT 1 FROM a JOIN b ON x, c CROSS JOIN d', 'select[1] from[(((a inner b on[x]) inner c) inner d)]'],
  ['SELECT 1 FROM a LEFT SEMI JOIN b ON x LEFT ANTI JOIN c ON y', 'select[1] from[((a semi b on[x]) anti c on[y])]'],
  ['SELECT 1 FROM a FULL OUTER JOIN (b RIGHT JOIN c) USING (x, y)', 'select[1] from[(a full (b right c) using[x, y])]'],
  ['SELECT 1 FROM ((SELECT 2) a LEFT JOIN b)', 'select[1] from[((select[2]) as[a] left b)]'],
])('joins nest to the left: %s', (text, expected) => expect(queryTree(text)).toBe(expected));

test.each([
  ['SELECT 1 FROM t TABLESAMPLE (3 ROWS) AS s', 'select[1] from[t sample[3] as[s]]'],
  ['SELECT 1 FROM TABLE(VALUES (1), (2)) v (a)', 'select[1] from[(values[1; 2]) as[v] columns[a]]'],
  [
    'SELECT 1 FROM a JOIN b LATERAL VIEW OUTER f(x) v AS k, w ON y',
    'select[1] from[(a inner b outer[f(x) as[v] columns[k, w]] on[y])]',
  ],
  [
    'SELECT 1 FROM t LATERAL VIEW f(x) v AS k, LATERAL VIEW g(k) u',
    'select[1] from[t lateral[f(x) as[v] columns[k]] lateral[g(k) as[u]]]',
  ],
  [
    'SELECT 1 FROM t, LATERAL TABLE(VALUES (1, a)) v (x, y)',
    'select[1] from[t lateral[inline(array(struct(1, a))) as[v] columns[x, y]]]',
  ],
  ['FROM t SELECT a LATERAL VIEW f(x) v WHERE b', 'select[a] from[t lateral[f(x) as[v]]] where[b]'],
])('a table keeps what follows it: %s', (text, expected) => expect(queryTree(text)).toBe(expected));

test.each([
  ['SELECT 1 GROUP BY ROLLUP (a, b) HAVING c', 'select[1] group[a, b] rollup having[c]'],
  ['SELECT 1 GROUP BY a, b WITH CUBE', 'select[1] group[a, b] cube'],
  ['SELECT 1 GROUP BY a GROUPING SETS ((a, b), (a) + 1, ())', 'select[1] group[a] sets[(a, b) (+(a, 1)) ()]'],
  ['SELECT 1 GROUP BY GROUPING SETS (a)', 'select[1] group[] sets[(a)]'],
  ['SELECT 1 FROM t GROUP BY () HAVING c', 'select[1] from[t] group[] having[c]'],
])('grouping has one form: %s', (text, expected) => expect(queryTree(text)).toBe(expected));

test.each([
  [
    'SELECT a UNION ALL SELECT b UNION ALL SELECT c ORDER BY 1 LIMIT 2',
    'union all[select[a]; select[b]; select[c]] order[1] limit[2]',
  ],
  [
    'SELECT a UNION SELECT b INTERSECT ALL SELECT c MINUS SELECT d',
    'except[intersect all[union[select[a]; select[b]]; select[c]]; select[d]]',
  ],
  ['(SELECT a LIMIT 1, 2) LIMIT 3 OFFSET 4', '(select[a] limit[2] offset[1]) limit[3] offset[4]'],
  ['SELECT a FROM t ORDER BY a DESC NULLS FIRST, b ASC', 'select[a] from[t] order[a desc first, b]'],
  ['SELECT a FROM t DISTRIBUTE BY a SORT BY (b DESC, c)', 'select[a] from[t] distribute[a] sort[b desc, c]'],
  ['SELECT a CLUSTER BY a', 'select[a] distribute[a] sort[a]'],
  [
    'SELECT a FROM t WINDOW w AS (ORDER BY a), v AS w QUALIFY b',
    'select[a] from[t] window[w: order[a]] window[v: w] qualify[b]',
  ],
])('the last clauses belong to the whole query: %s', (text, expected) => expect(queryTree(text)).toBe(expected));

test.each([
  [
    'WITH c (x) AS (SELECT 1), d AS (FROM c SELECT x) FROM d SELECT *',
    'with[c columns[x] select[1]] with[d select[x] from[c]] select[*] from[d]',
  ],
  ['VALUES (1 a, 2), (DEFAULT, 4)', 'values[1, 2; default, 4] columns[a, col2]'],
  [
    "FROM t MAP a, b USING 'cat' AS c, d CLUSTER BY c",
    'select[a, b] using[cat] columns[c string, d string] from[t] distribute[c] sort[c]',
  ],
  ["SELECT TRANSFORM (*) USING 'cat' AS (c int) FROM t", 'select[*] using[cat] columns[c int] from[t]'],
])('a query need not begin with SELECT: %s', (text, expected) => expect(queryTree(text)).toBe(expected));
