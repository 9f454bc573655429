// `pnpm test:kills` is the long run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { scene } from './scene.js';

const IS_LONG = process.env.MODE === 'long';
const KILLS = IS_LONG ? 30 : 3;
const ROWS = 6000;
const built = mkdtempSync(join(tmpdir(), 'skep-writer-'));
const program = join(built, 'writer.mjs');

// Bundled, it starts many times faster than through a loader.
beforeAll(() =>
  build({
    entryPoints: [join(import.meta.dirname, 'writer.ts')],
    outfile: program,
    bundle: true,
    platform: 'node',
    format: 'esm',
    conditions: ['@skep/source'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  }),
);
afterAll(() => rmSync(built, { recursive: true }));

function start(cwd: string, sql: string, [first, last]: number[], launcher: string[] = []) {
  const [command, ...args] = [...launcher, process.execPath, program, sql, `${first}`, `${last}`, `${ROWS}`];
  const child = spawn(command, args, { cwd });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (bytes) => (printed[name] += bytes));
  return { child, ended: once(child, 'close').then(([code, signal]) => ({ code, signal, ...printed })) };
}

const OVERWRITE = 'INSERT OVERWRITE TABLE t SELECT cast(:generation AS int), n, n % 4 FROM numbers';
const GENERATIONS = 'SELECT generation, count(*) FROM t GROUP BY generation';

describe.each([
  ['a managed table', '(generation int, n int, p int)'],
  ['a partitioned table', '(generation int, n int) PARTITIONED BY (p int)'],
  ['an outside folder', "(generation int, n int, p int) LOCATION 'out'"],
  ['partitions in outside folders', "(generation int, n int) PARTITIONED BY (p int) LOCATION 'out'"],
])('%s', (name, definition) => {
  async function prepared() {
    const made = await scene();
    made.engine.addRows(
      'numbers',
      Array.from({ length: ROWS }, (_, n) => ({ n })),
      { n: 'int' },
    );
    const overwrite = (generation: number) => made.engine.query(OVERWRITE, { generation });
    await made.run(`CREATE TABLE t ${definition}`);
    await overwrite(0);
    const isOutsideStray = (file: string) => file.startsWith('out/') && !/\/(000000_0|\.skep-files\.json)$/.test(file);
    return { ...made, overwrite, leftovers: () => [...made.strays(), ...made.files().filter(isOutsideStray)] };
  }

  it('holds the old rows or the new after a kill, and the next write tidies up', { timeout: 900_000 }, async () => {
    const { folder, rows, overwrite, leftovers } = await prepared();
    const tally = { 'with files left over': 0, 'just after the commit': 0 };
    for (const [i, percent] of fc.sample(fc.noBias(fc.nat(100)), { seed: 3, numRuns: KILLS }).entries()) {
      const signal = i % 3 === 2 ? 'SIGINT' : 'SIGKILL';
      const { child, ended } = start(folder, OVERWRITE, [1, 1e6]);
      // The kill comes at a random share of the time that the write before it took.
      await Promise.race([once(child.stdout, 'data'), ended]);
      const began = performance.now();
      await Promise.race([once(child.stdout, 'data'), ended]);
      await sleep(((performance.now() - began) * percent) / 100);
      child.kill(signal);
      const outcome = await ended;
      expect(outcome).toMatchObject({ signal, stderr: '' });
      if (leftovers().length > 0) tally['with files left over']++;
      const reported = Number(outcome.stdout.trim().split('\n').at(-1));
      const found = await rows(GENERATIONS);
      expect(found).toEqual([[expect.toBeOneOf([reported, reported + 1]), BigInt(ROWS)]]);
      if (found[0][0] !== reported) tally['just after the commit']++;
      await overwrite(0);
      expect(leftovers()).toEqual([]);
    }
    expect(tally['with files left over']).toBeGreaterThanOrEqual(Math.floor(KILLS / 2));
    if (IS_LONG) console.log(`${name}: ${KILLS} kills`, tally);
  });

  it.skipIf(process.platform === 'win32')('is unchanged when the disk takes no more', async () => {
    const { folder, contents } = await prepared();
    const before = contents();
    const limited = ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh'];
    const { code, stderr } = await start(folder, OVERWRITE, [1, 1], limited).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot write .*: file too large\.$/)]);
    expect(contents()).toEqual(before);
  });
});

it.each(['', "LOCATION 'out'"])('loses no write of two processes on one table %s', async (clause) => {
  const { folder, run, rows } = await scene();
  await run(`CREATE TABLE t (n int) ${clause}; INSERT INTO t VALUES (0)`);
  // Each insert must see all those before it, or two would add the same number.
  const writers = [1, 2].map(() => start(folder, 'INSERT INTO t SELECT max(n) + 1 FROM t', [1, 15]).ended);
  expect((await Promise.all(writers)).map(({ code }) => code)).toEqual([0, 0]);
  expect(await rows('SELECT count(*), max(n) FROM t')).toEqual([[31n, 30]]);
});
