import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { openEngine } from './open-engine.js';

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() ? readFileSync(path, 'utf8') : ''];
  });
}

it.each([
  ['insert into managed values (2); select * from managed', [1, 2]],
  ['insert overwrite table managed values (2); select * from managed', [2]],
  ['alter table managed rename to other; select * from other', [1]],
  ['truncate table managed; select * from managed', []],
  ['insert into located values (2); insert into located values (3); select * from located', [1, 2, 3]],
  ['insert overwrite table located values (2); select * from located', [2]],
  ["drop table located; create external table e (x int) location 'located'; select * from e", []],
  [
    "insert into parts partition (p=2) values (2); create external table e (x int) location 'parts'; select * from e",
    [1, 2],
  ],
  [
    "insert overwrite directory 'new' select 2; load data inpath 'new' into table managed; select * from managed",
    [1, 2],
  ],
])('sees its own writes and changes no file: %s', async (script, expected) => {
  const workingDirectory = mkdtempSync(join(tmpdir(), 'skep-test-'));
  onTestFinished(() => rmSync(workingDirectory, { recursive: true }));
  const options = { workingDirectory, warehouse: 'warehouse', onNotice() {} };
  const real = await openEngine(options);
  await real.run(`
    create table managed as select 1 as x;
    create table located (x int) location 'located'; insert into located values (1);
    create external table parts (x int) partitioned by (p int) location 'parts';
    insert into parts partition (p=1) values (1)`);
  real.close();
  const before = filesIn(workingDirectory);

  const rehearsal = await openEngine({ ...options, throwAway: true });
  const [{ rows }] = await rehearsal.run(script).finally(() => rehearsal.close());
  expect(rows.map(({ x }) => x)).toEqual(expected);
  expect(filesIn(workingDirectory)).toEqual(before);
});
