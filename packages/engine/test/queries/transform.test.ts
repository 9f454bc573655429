// What golden/transform.sql cannot show: files, processes and streaming.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineUdf, defineUdtf, t } from '@skep/core';
import { expect, test } from 'vitest';
import { engineWith } from './sql.js';

test('an added script runs by its bare name, without execute permission, beside the other added files', async () => {
  const { rows } = await engineWith([], {
    'show.sh': '#!/bin/sh\ncat words.txt; ls',
    'words.txt': '你好\n',
    other: '',
  });
  const sql = "ADD FILES show.sh words.txt; SELECT TRANSFORM (1) USING 'show.sh' AS line";
  expect(await rows(sql)).toEqual([['你好'], ['show.sh'], ['words.txt']]);
});

test('a script that was not added, or whose #! line is wrong, says so', async () => {
  const { error } = await engineWith([], { 'crlf.sh': '#!/bin/sh\r\ncat\r\n' });
  expect(await error("SELECT TRANSFORM (1) USING 'cat crlf.sh'")).toContain(
    'only the files of ADD FILE. Its stderr:\ncat: crlf.sh',
  );
  expect(await error("ADD FILE crlf.sh; SELECT TRANSFORM (1) USING './crlf.sh'")).toMatchInlineSnapshot(
    `"The script "./crlf.sh" could not start: the program on the #! line of crlf.sh was not found."`,
  );
});

test('far more than a pipe holds goes through whole, characters split between reads included', async () => {
  const { rows } = await engineWith();
  const lines =
    "SELECT TRANSFORM (pos, '城市城市') USING 'cat' AS (n int, s string) FROM (SELECT posexplode(split(space(49999), ' '))) p";
  expect(await rows(`SELECT sum(n), collect_set(s) FROM (${lines}) l`)).toEqual([[1_249_975_000n, ['城市城市']]]);
});

test('endless input is drawn only as the output is, and LIMIT ends the process and removes its folder', async () => {
  function* process() {
    for (let n = 0; ; n++) yield [n];
  }
  const endless = defineUdtf({ name: 'endless', args: [], columns: [t.int.as('n')], process });
  const { rows } = await engineWith([endless]);
  const sql = `SELECT TRANSFORM (n) USING 'sh -c "echo $$; pwd; exec cat"' AS line FROM (SELECT endless()) e LIMIT 3`;
  const [pid, folder, first] = (await rows(sql)).flat();
  expect(first).toBe('0');
  expect(() => globalThis.process.kill(Number(pid), 0)).toThrow('ESRCH');
  expect(existsSync(folder)).toBe(false);
  expect(await rows("SELECT TRANSFORM (n) USING 'head -n 1' AS line FROM (SELECT endless()) e")).toEqual([['0']]);
});

test('an error in the input fails the statement, however well the script ends', async () => {
  function evaluate(n) {
    if (n === 9000) throw new Error('too large');
    return n;
  }
  const { error } = await engineWith([defineUdf({ name: 'small', args: [t.int], returns: t.int, evaluate })]);
  const sql = "SELECT TRANSFORM (small(pos)) USING 'cat' FROM (SELECT posexplode(split(space(9999), ' '))) p";
  expect(await error(sql)).toBe('small(9000) failed: too large');
});

test('checking a script runs nothing', async () => {
  const { engine, folder } = await engineWith([], { log: '' });
  const select = `SELECT TRANSFORM (1) USING 'tee -a ${join(folder, 'log')}' AS n`;
  expect(
    await engine.check(`${select}; CREATE TABLE u AS ${select}; INSERT INTO u ${select}; EXPLAIN ANALYZE ${select}`),
  ).toEqual([]);
  await engine.run(select);
  expect(readFileSync(join(folder, 'log'), 'utf8')).toBe('1\n');
});
