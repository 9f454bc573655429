import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBlock, formatGolden, parseGolden } from './golden-file.js';

const strings = (...cells) => ({ kind: 'rows', names: ['s'], types: ['string'], rows: cells.map((cell) => [cell]) });

test('a semicolon in a comment, string or quoted name ends no statement', () => {
  const sql = `SELECT 'a\\';', "b;" AS \`c;\`, -- it's not over;\n  1 - 2`;
  expect(parseGolden(`-- first;\n${sql};\n----\nerror\n\nSET a=b;\n`).cases).toEqual([
    { preamble: '-- first;\n', sql, block: 'error' },
    { preamble: '\n\n', sql: 'SET a=b', block: undefined },
  ]);
});

test('a statement that never ends is refused', () => {
  expect(() => parseGolden("SELECT 'a;\n")).toThrow(`Missing ";" or closing quote in the statement: SELECT 'a;`);
});

test('a new block is parted from the statement or comment that follows it', () => {
  const file = parseGolden('SELECT 1;\nSELECT 2; SELECT 3;\n-- end\n');
  const text = formatGolden({ ...file, cases: file.cases.map((each) => ({ ...each, block: 'error' })) });
  expect(parseGolden(text).cases.map(({ block }) => block)).toEqual(['error', 'error', 'error']);
  expect(text.endsWith('error\n\n-- end\n')).toBe(true);
});

test('NULL, its spelling, blanks and line breaks all differ', () => {
  const block = formatBlock('SELECT s FROM t ORDER BY s', strings(null, 'NULL', '', ' ', '\n', '\\n', "'", '\x01'));
  expect(block.split('\n')).toEqual([
    'string',
    'NULL',
    "'NULL'",
    "''",
    "' '",
    "'\\n'",
    "'\\\\n'",
    "'\\''",
    "'\\u0001'",
  ]);
});

test.each([
  ['SELECT s FROM t ORDER BY s DESC', "string\n'b'\n'a'"],
  ['SELECT max(s) OVER (ORDER BY lower(s)) FROM t', "string\n'a'\n'b'"],
  ["SELECT s FROM t WHERE s <> 'order by' -- order by", "string\n'a'\n'b'"],
])('only a top-level ORDER BY keeps the order of rows: %s', (sql, block) => {
  expect(formatBlock(sql, strings('b', 'a'))).toBe(block);
});

test('every golden file is written back as it was read', () => {
  const folder = new URL('../golden/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
  expect(names).toContain('casts.sql');
  for (const name of names) {
    const text = readFileSync(new URL(name, folder), 'utf8');
    expect(formatGolden(parseGolden(text)), name).toBe(text);
  }
});
