import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DELIBERATE } from './deliberate.js';
import { FORMS } from './differential/forms.js';
import { KNOWN } from './differential/known.js';
import { openSkep } from './skep-session.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const firstCells = (page) => Array.from(read(`../../docs/${page}`).matchAll(/^\| (.+?) +\|/gm), ([, cell]) => cell);

const hiveNames = read('../golden/functions.txt').trim().split('\n');
const engine = await openSkep();
const ownNames = new Set((await engine.query('SHOW FUNCTIONS')).rows.flatMap(Object.values));
engine.close();

test("the page of absent functions lists just those of Hive's that skep lacks", () => {
  const listed = firstCells('absent-functions.md').flatMap((cell) =>
    Array.from(cell.matchAll(/`(.+?)`/g), ([, name]) => name),
  );
  const covers = (entry, name) => (entry.endsWith('_*') ? name.startsWith(entry.slice(0, -1)) : entry === name);
  expect(hiveNames.filter((name) => listed.some((entry) => covers(entry, name)))).toEqual(
    hiveNames.filter((name) => !ownNames.has(name)),
  );
  expect(listed.filter((entry) => !hiveNames.some((name) => covers(entry, name)))).toEqual([]);
});

test('the page of differences has a row for each one that a check lets pass', () => {
  const rows = firstCells('differences.md').map((cell) => cell.replaceAll('`', ''));
  const excused = [...Object.keys(KNOWN), ...DELIBERATE.map(({ difference }) => difference)];
  expect(excused.filter((name) => !rows.includes(name))).toEqual([]);
});

test('the differential run calls every built-in whose answer depends on its arguments alone', () => {
  const untried = hiveNames.filter((name) => ownNames.has(name) && !FORMS.some((form) => form.name === name));
  const unrepeatable = /^(?:current_\w+|logged_in_user|version|in_file|rand|uuid|approx_distinct)$/;
  const ofTheQuery = /^(?:(?:dense_|percent_)?rank|cume_dist|(?:first|last)_value|lag|lead|ntile|row_number|grouping)$/;
  expect(untried.filter((name) => !unrepeatable.test(name) && !ofTheQuery.test(name))).toEqual([]);
});
