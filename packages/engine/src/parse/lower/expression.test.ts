import { expect, test } from 'vitest';
import { expressionTree } from '../../../test/show-syntax.js';

test.each([
  ['a = 1 OR f(x) AND c = 2', 'or(=(a, 1), and(f(x), =(c, 2)))'],
  ['a AND b AND NOT c OR d OR e', 'or(and(a, b, not(c)), d, e)'],
  ['a + b * -c ^ d DIV e', '+(a, div(*(b, ^(negative(c), d)), e))'],
  ['a | b & c || d + e', '|(a, &(b, concat(c, +(d, e))))'],
  ['a == b < c != d <=> e', '<=>(<>(=(a, <(b, c)), d), e)'],
  ['! a = b IS NULL', 'not(isnull(=(a, b)))'],
  ['a BETWEEN 1 AND 2 AND b NOT BETWEEN c | 1 AND d', 'and(between(a, 1, 2), not(between(b, |(c, 1), d)))'],
])('operators group as in Hive: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));

test.each([
  ['a IS NOT UNKNOWN', 'isnotnull(a)'],
  ['a IS NOT TRUE', 'isnottrue(a)'],
  ['a IS DISTINCT FROM b', 'not(<=>(a, b))'],
  ['a IS NOT DISTINCT FROM b', '<=>(a, b)'],
  ['a NOT REGEXP b', 'not(rlike(a, b))'],
  ["a LIKE ANY ('x', b)", "likeany(a, 'x', b)"],
  ["a NOT LIKE ALL ('x')", "not(likeall(a, 'x'))"],
  ['(a, b) IN ((1, 2))', 'in(struct(a, b), struct(1, 2))'],
])('a predicate becomes a call: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));

test.each([
  ['a NOT IN (SELECT 1)', 'not(=any(a, select[1]))'],
  ['a IN ((SELECT 1), 2)', 'in(a, subquery[select[1]], 2)'],
  ['a IN ((SELECT 1) UNION (SELECT 2))', '=any(a, union[select[1]; select[2]])'],
  ['a != ALL (SELECT 1) OR a > SOME (SELECT 2)', 'or(<>all(a, select[1]), >any(a, select[2]))'],
  ['((SELECT 1) + 2)', '+(subquery[select[1]], 2)'],
  ['NOT EXISTS (FROM t SELECT a)', 'not(exists[select[a] from[t]])'],
  ['(map(a, b))', 'map(a, b)'],
])('a subquery is told from other parentheses: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));

test.each([
  ['f(1L, 1.50BD, 9007199254740993, NULL, True)', 'f(1L, 1.50BD, 9007199254740993, null, true)'],
  ["DATE '2024-02-29' < date", '<(date[2024-02-29], date)'],
  ["TIMESTAMPLOCALTZ '2024-01-01 UTC'", 'timestamptz[2024-01-01 UTC]'],
  ['f(?, :Day, ?)', 'f(?0, ?Day, ?1)'],
  ["INTERVAL '1-2' YEAR TO MONTH", "year to month['1-2']"],
  ['INTERVAL (n + 1) DAY - 30 DAYS + (2) hour', '+(-(day[+(n, 1)], day[30]), hour[2])'],
])('a literal keeps its exact text: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));

test.each([
  ['a[i + 1][0].end', 'index(index(a, +(i, 1)), 0).end'],
  ['-f(x).y', 'negative(f(x).y)'],
  ['CASE a WHEN 1 THEN b OR c ELSE d END.e', 'case[a: 1 -> or(b, c); d].e'],
])('any operand takes fields and subscripts: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));

test.each([
  ['CAST(a + 1 AS array<decimal(5, 2)>)', 'array<decimal(5,2)>[+(a, 1)]'],
  ["CAST(a AS DATE FORMAT 'YYYY')", "cast_format(a, date[null], 'YYYY')"],
  ['EXTRACT(WEEK FROM a)', 'weekofyear(a)'],
  ['FLOOR(a TO HOUR) + floor(b)', '+(floor_hour(a), floor(b))'],
  ["TRIM(LEADING 'x' FROM a)", "ltrim(a, 'x')"],
  ["trim('x' FROM trim(a))", "trim(trim(a), 'x')"],
  ['CURRENT_DATE = current_date()', '=(current_date(), current_date())'],
])('a special form becomes what Hive makes of it: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));

test.each([
  ['count(DISTINCT(a), b) + COUNT(ALL a)', '+(count(distinct a, b), count(a))'],
  ['Db.F(*, t.*, a AND b, c)', 'db.f(*, t.*, and(a, b), c)'],
  ['lag(a IGNORE NULLS) OVER w', 'lag(a) ignoring over[w]'],
  ['lag(a) IGNORE NULLS OVER ()', 'lag(a) ignoring over[]'],
  ['lag(a) RESPECT NULLS OVER ()', 'lag(a) over[]'],
  ['f(0.5) WITHIN GROUP (ORDER BY a DESC)', 'f(0.5) within[a desc]'],
  ['f() OVER (PARTITION BY (a, b) ORDER BY c NULLS LAST)', 'f() over[partition[a, b] order[c last]]'],
  ['f() OVER (CLUSTER BY a ROWS 2 PRECEDING)', 'f() over[partition[a] order[a] rows[-2, 0]]'],
  ['f() OVER (DISTRIBUTE BY (a) + 1 SORT BY b)', 'f() over[partition[+(a, 1)] order[b]]'],
  ['f() OVER (w RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)', 'f() over[w range[0, Infinity]]'],
])('a call keeps what goes with it: %s', (text, expected) => expect(expressionTree(text)).toBe(expected));
