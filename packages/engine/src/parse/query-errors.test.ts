import { expect, test } from 'vitest';
import { failure, queryTree } from '../../test/show-syntax.js';

test.each([
  ['SELEC a', '«SELEC» Expected a query, found "SELEC". Did you mean SELECT?'],
  ['SELECT a FORM t', '«FORM» Unexpected "FORM". Did you mean FROM?'],
  ['SELECT a FROM t WHER x = 1', '«WHER» Unexpected "WHER". Did you mean WHERE?'],
  ['SELECT a, FROM t', '«,» Expected an expression after this comma, found "FROM". Remove the comma.'],
  ['SELECT a, order FROM t', '«order» Expected an expression, found "order". To use it as a name, write `order`.'],
  ['SELECT a b c', '«c» Unexpected "c". Is a comma or an operator missing before it?'],
  ['SELECT 1 SELECT 2', '«SELECT» Unexpected "SELECT". Is a semicolon missing before it?'],
  ['SELECT f(a[1)', '«[» This "[" is never closed.'],
  ['SELECT a)', '«)» This ")" has nothing to close.'],
  ['SELECT a +', '«» Expected an expression, found the end of the statement.'],
  ['SELECT a = NOT b', '«NOT» Expected an expression, found "NOT". Put NOT and its operand in parentheses.'],
  ['SELECT a BETWEEN 1 OR b', '«OR» Expected the AND of BETWEEN, found "OR".'],
  ['SELECT a IS NULL + 1', '«+» Unexpected "+".'],
  [
    'SELECT f() OVER (ROWS 1 FOLLOWING)',
    '«ROWS 1 FOLLOWING» This frame starts after it ends. Write BETWEEN the earlier bound AND the later one.',
  ],
  [
    'SELECT 1 LIMIT 1 UNION SELECT 2',
    '«UNION» Unexpected "UNION". Put a query that has its own ORDER BY or LIMIT in parentheses.',
  ],
])('a slip is named: %s', (text, expected) => expect(failure(() => queryTree(text))).toBe(expected));

test.each([
  ['SELECT CASE WHEN a ELSE b END', '«ELSE» Expected THEN, found "ELSE".'],
  ['SELECT a FROM t on b', '«on» Unexpected "on".'],
  ['SELECT a FROM t LEFT INNER JOIN u', '«INNER» Expected JOIN, found "INNER".'],
  [
    'SELECT a FROM t GROUP BY a WHERE b',
    '«WHERE» Unexpected "WHERE". Clauses go in the order SELECT, FROM, WHERE, GROUP BY, HAVING, WINDOW, QUALIFY, ORDER BY, LIMIT, each once.',
  ],
])("the grammar's refusal points at the user's word: %s", (text, expected) =>
  expect(failure(() => queryTree(text))).toBe(expected),
);

test.each([
  [
    'SELECT 1 FROM t TABLESAMPLE (1 PERCENT)',
    '«1» Sampling by PERCENT or size is not supported. Use TABLESAMPLE (n ROWS), or TABLESAMPLE (BUCKET 1 OUT OF n ON rand()).',
  ],
  ['SELECT 1 FROM noop(ON t)', '«noop» A partitioned table function is not supported. Use a window function.'],
  ['FROM UNIQUEJOIN a (x), b (x) SELECT 1', '«UNIQUEJOIN» UNIQUEJOIN is not supported. Use JOIN or FULL JOIN.'],
  [
    'SELECT 1 FROM a NATURAL JOIN b',
    '«NATURAL» NATURAL JOIN is not supported. Name the columns with JOIN ... USING (a, b).',
  ],
  ['SELECT 1 FROM a ANTI JOIN b', '«ANTI» A bare ANTI JOIN is not supported. Write LEFT ANTI JOIN.'],
  ['WITH RECURSIVE r AS (SELECT 1) SELECT 1', '«RECURSIVE» WITH RECURSIVE is not supported.'],
])('what is not supported is named: %s', (text, expected) => expect(failure(() => queryTree(text))).toBe(expected));
