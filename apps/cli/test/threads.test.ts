import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sandbox, udfModule } from './sandbox.js';

const row = fc.tuple(
  fc.integer({ min: 0, max: 40 }),
  fc.oneof(fc.constantFrom('\\N', '', '巴中', '😀 long enough to be a slice'), fc.stringMatching(/^[a-e]{1,3}$/)),
  fc.oneof(fc.constantFrom('\\N', '9007199254740993', '-9007199254740993'), fc.integer({ min: -99, max: 99 })),
);
const lines = fc.sample(row, { seed: 6, numRuns: 9000 }).map((fields, id) => `${[id, ...fields].join('\t')}\n`);

const FILES = {
  'data/1': lines.slice(0, 5000).join(''),
  'data/2': '',
  'data/3.gz': gzipSync(lines.slice(5000, 6000).join('')),
  'data/4': lines.slice(6000).join('').replaceAll('\n', '\r\n'),
  'mine.ts': udfModule(
    'thread_of',
    'return String(threadId);',
    `import { threadId } from 'node:worker_threads'; import { defineUdaf } from '@skep/core';
    export const trail = defineUdaf({
      name: 'trail', args: [t.int], returns: t.string,
      init: () => '', iterate: (seen, id) => seen + (id % 7), merge: (seen, more) => seen + more, terminate: (seen) => seen,
    });`,
  ),
};

const TABLE = `CREATE TEMPORARY EXTERNAL TABLE t (id INT, k INT, s STRING, n BIGINT)
  ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION 'data';
  CREATE TEMPORARY MACRO digits() split('0 1 2 3 4 5 6 7 8 9', ' ');`;

const TEN_TIMES = 't LATERAL VIEW explode(digits()) d AS digit';

/** None has an ORDER BY that it does not need, since the order of rows must not depend on the threads either. */
const QUERIES = [
  'SELECT id, s, n, array(s), cast(n AS DECIMAL(20, 2)) FROM t WHERE k > 10',
  'SELECT id FROM t WHERE k = 7 LIMIT 150',
  'SELECT s, count(*), sum(n), min(id), max(s), count(DISTINCT k), collect_list(n), trail(id) FROM t GROUP BY s',
  `SELECT id, digit, count(*), collect_list(s) FROM ${TEN_TIMES} GROUP BY id, digit`,
  'SELECT s, id FROM t ORDER BY s DESC',
  'SELECT k, id FROM t ORDER BY k LIMIT 300',
  'SELECT a.id, b.id, b.s FROM t a LEFT JOIN t b ON a.n = b.id AND a.k < b.k',
  'SELECT a.id, b.id FROM t a FULL JOIN t b ON a.id = b.id + 100',
  `SELECT id, digit, rank() OVER w, sum(n) OVER w, lag(s) OVER w FROM ${TEN_TIMES} WINDOW w AS (PARTITION BY k ORDER BY s)`,
  `SELECT id, count(*) OVER (), lead(s, 20000) OVER (ORDER BY k) FROM ${TEN_TIMES}`,
];

const threads = (count) => ['--threads', String(count), '--hiveconf', 'skep.thread.min.bytes=4k'];

function run(box, queries, ...flags) {
  return box.skep('--udf', './mine.ts', ...flags, '-e', TABLE + queries.join(";\nSELECT '--';\n"));
}

function results(box, queries, ...flags) {
  const { status, stdout, stderr } = run(box, queries, ...flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout.split('--\n');
}

/** The queries whose results differ. A diff of so many rows would take minutes. */
const differing = (actual, expected) => QUERIES.filter((_, i) => actual[i] !== expected[i] || actual[i] === '');

describe('threads', { timeout: 180_000 }, () => {
  it('give the same rows in the same order as one thread, and so does spilling but for their order', () => {
    const box = sandbox(FILES);
    const expected = results(box, QUERIES, '--threads', '1');
    expect(differing(results(box, QUERIES, ...threads(3)), expected)).toEqual([]);

    const sorted = (all) => all.map((rows, i) => (/ORDER BY/.test(QUERIES[i]) ? rows : rows.split('\n').sort().join()));
    const spilled = results(box, QUERIES, ...threads(2), '--memory', '300k');
    expect(differing(sorted(spilled), sorted(expected))).toEqual([]);
  });

  // A new process numbers its columns from 1, and so does a new thread.
  it('give the same rows for the first query of a process', () => {
    const query = 'SELECT k, sum(id + 1), sum(id + 2), max(id + 3), min(id) FROM t GROUP BY k';
    const box = sandbox(FILES);
    expect(results(box, [query], ...threads(3))).toEqual(results(box, [query], '--threads', '1'));
  });

  it('keep the order of groups when one share has many and the others few', () => {
    const spread = "t LATERAL VIEW posexplode(split(space(if(id < 700, 99, 0)), ' ')) d AS copy, blank";
    const queries = [`SELECT if(id < 700, id, k), copy, min(s) FROM ${spread} GROUP BY if(id < 700, id, k), copy`];
    const box = sandbox(FILES);
    const [[one], [three]] = [1, 3].map((count) => results(box, queries, ...threads(count)));
    expect(one.split('\n')).toHaveLength(70_001);
    expect(three === one).toBe(true);
  });

  it("run a user's functions", () => {
    const queries = ['SELECT count(DISTINCT thread_of(s)) FROM t'];
    expect(results(sandbox(FILES), queries, ...threads(3))).toEqual(['3\n']);
  });

  it('count the misfits of all, and name the first', () => {
    const box = sandbox({ ...FILES, 'data/1': lines.map((line, i) => (i % 3000 === 2999 ? 'x\n' : line)).join('') });
    for (const query of ['SELECT count(id) FROM t', 'SELECT id FROM t']) {
      expect(run(box, [query], ...threads(3)).stderr).toMatch(/^notice: 3 values were .* line 3000/);
    }
  });

  it.each([
    ['throws', "throw new Error('no luck')", /thread_of\('.*'\) failed: no luck.*mine\.ts:/s],
    ['dies', 'process.exit(3)', /A worker thread stopped: it exited with code 3/],
  ])('fail the query if one %s', (_, action, message) => {
    const prelude = "import { isMainThread } from 'node:worker_threads';";
    const box = sandbox({
      ...FILES,
      'mine.ts': udfModule('thread_of', `if (isMainThread) return x; ${action};`, prelude),
    });
    for (const query of ['SELECT max(thread_of(s)) FROM t', 'CREATE TABLE u AS SELECT thread_of(s) AS s FROM t']) {
      expect(run(box, [query], ...threads(2))).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    }
    expect(box.list()).not.toContain('skep-warehouse');
  });

  it('leave what they spilled readable if they die after their task', () => {
    // The worker dies when the main thread reaches the sorted rows, which are too few for two threads to merge.
    const prelude = `import { existsSync, writeFileSync } from 'node:fs';
      import { isMainThread } from 'node:worker_threads';
      if (!isMainThread) setInterval(() => existsSync('die') && process.exit(3), 5);`;
    const body = `if (x === 'die' && !existsSync('die')) {
      writeFileSync('die', '');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
    } return x;`;
    const box = sandbox({ ...FILES, 'mine.ts': udfModule('step', body, prelude) });
    const sorted = 'SELECT id, step(s) AS s FROM t ORDER BY id DESC LIMIT 100000';
    const query = `SELECT count(step(if(id >= 0, 'die', s))), count(s) > 0 FROM (${sorted}) sorted`;
    expect(results(box, [query], ...threads(2), '--memory', '40k')).toEqual(['9000\ttrue\n']);
    expect(box.list()).toContain('die');
  });
});

it('spills to the temporary folder past --memory, and says so if it cannot', { timeout: 60_000 }, () => {
  const box = sandbox(FILES);
  const missing = `${box.folder}/missing`;
  vi.stubEnv('TMPDIR', missing);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const query of [QUERIES[3], QUERIES[4], QUERIES[6], QUERIES[9]]) {
    const script = TABLE.replace('TEMPORARY EXTERNAL TABLE', 'EXTERNAL TABLE IF NOT EXISTS') + query;
    expect(box.skep('--memory', '100k', '-e', script).stderr).toContain(`Cannot spill to ${missing}`);
  }
});
