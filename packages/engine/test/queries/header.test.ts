import { expect, test } from 'vitest';
import { engineWith } from './sql.js';

test.each([
  ['SELECT *, t.n, n AS m, n + 1 FROM t', ['t.n', 'n', 'm', '_c3']],
  ['SELECT DISTINCT * FROM (SELECT * FROM t) s JOIN t u ORDER BY 1', ['s.n', 'u.n']],
  ['SELECT n FROM (SELECT * FROM t) s', ['n']],
  ['SET hive.resultset.use.unique.column.names=false; SELECT * FROM t', ['n']],
])("Hive's header names the table of the columns of a star: %s", async (sql, expected) => {
  const { engine } = await engineWith();
  const headers = [];
  await engine.execute(sql, { onRows: ({ labels }) => void headers.push(labels) });
  expect(headers).toEqual([expected]);
});
