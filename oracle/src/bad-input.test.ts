import { builtins } from '@skep/builtins';
import { openEngine } from '@skep/engine';
import { afterAll, beforeEach, expect, test } from 'vitest';

const notices = [];
const engine = await openEngine({ builtins, onNotice: (message) => notices.push(message) });
beforeEach(() => {
  notices.length = 0;
});
afterAll(() => engine.close());

const evaluate = async (expression, from = '') => (await engine.query(`SELECT ${expression} AS v ${from}`)).rows[0].v;
const nested = (depth) => `concat(repeat('[', ${depth}), repeat(']', ${depth}))`;
const RUN = "concat(repeat('a', 50), '!')";

test.each([
  ["repeat('ab', 2000000000)", 'repeat would make 4000000000 characters, but the limit is 100000000.'],
  ['space(2000000000)', 'space would make 2000000000 characters'],
  ["lpad('a', 2000000000, 'b')", 'lpad would make 2000000000 characters'],
  ["rpad('a', 2000000000, 'b')", 'rpad would make 2000000000 characters'],
  [`get_json_object(${nested(1001)}, '$[0]')`, 'The JSON is nested more than 1000 deep'],
  [`from_json(${nested(100_000)}, 'array<int>')`, 'The JSON is nested more than 1000 deep'],
  ['1 DIV 0', '1 DIV 0 divides by zero. To get NULL instead, write a DIV nullif(b, 0).'],
])('%s is refused', async (expression, message) => {
  await expect(evaluate(expression)).rejects.toThrow(message);
});

test('JSON at the depth limit is read', async () => {
  expect(await evaluate(`length(get_json_object(${nested(1000)}, '$[0]'))`)).toBe(1998);
});

test.each([
  [`${RUN} RLIKE '^(a+)+$'`, false],
  [`regexp_extract(${RUN}, '^(a|aa)+$')`, ''],
  [`length(regexp_replace(${RUN}, '(a*)*b', ''))`, 51],
  [`size(split(${RUN}, '(a+)+b'))`, 1],
])('%s answers, where plain backtracking never would', async (expression, result) => {
  expect(await evaluate(expression)).toBe(result);
});

test('a pattern that cannot avoid backtracking is stopped and named', async () => {
  const match = evaluate("text RLIKE '^(a+)+\\\\1$'", `FROM (SELECT explode(array(${RUN})) AS text) t`);
  await expect(match).rejects.toThrow(/^The regular expression "\^\(a\+\)\+\\1\$" backtracks too much/);
});

test.each([
  ['n * 3600 * 24 * 30', -1702967296, /"\*" overflowed int/],
  ["date_format(date_add('2022-04-05', n), 'YYYY-MM-dd')", '2025-12-30', /YYYY/],
  ["string(from_utc_timestamp(n, 'Mars/Base'))", '1970-01-01 00:00:01', /Mars\/Base/],
])('%s gives one notice for all its rows', async (expression, result, notice) => {
  expect(await evaluate(expression, 'FROM (SELECT explode(array(1000, 1000)) AS n) t')).toBe(result);
  expect(notices).toEqual([expect.stringMatching(notice)]);
});

test('different ids stay different when a text meets a bigint', async () => {
  const { rows } = await engine.query(`
    SELECT id FROM (SELECT explode(array(9007199254740992L, 9007199254740993L)) AS id) a
    JOIN (SELECT explode(array('9007199254740993')) AS text) b ON id = text`);
  expect(rows).toEqual([{ id: 9007199254740993n }]);
});

test('the clock is a constant to a function that needs one', async () => {
  expect(await evaluate("named_struct(concat('y', year(current_date) * 0), 1)")).toEqual({ y0: 1 });
});
