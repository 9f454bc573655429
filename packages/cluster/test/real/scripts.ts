import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { QUERIES, SETUP } from '../cases.js';

const SKEP = fileURLToPath(new URL('../../../../apps/cli/dist/skep.js', import.meta.url));
const EXAMPLES = fileURLToPath(new URL('../../../../examples', import.meta.url));
const WORKFLOWS = ['access-log', 'change-case', 'news-titles', 'unit-price', 'weibo'];

export interface Outcome {
  readonly failed: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** A folder with a job.hql, in which to run programs. It lasts as long as the suite. */
export function workplace(script: string, env = process.env) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skep-cluster-')));
  afterAll(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'job.hql'), script);
  const run = (command: string, ...args: string[]) =>
    new Promise<Outcome>((done) =>
      execFile(
        command,
        args,
        { cwd: folder, env: { ...env, WORKPLACE: folder }, maxBuffer: 2 ** 28 },
        (error, stdout, stderr) => done({ failed: error !== null, stdout, stderr }),
      ),
    );
  return { folder, run, skep: (...args: string[]) => run(process.execPath, SKEP, ...args) };
}

const read = (name: string, file: string) => readFileSync(join(EXAMPLES, name, file), 'utf8');

/** The example workflows as one script, as a cluster is slow to start. */
export const EXAMPLES_SCRIPT = WORKFLOWS.map((name) =>
  read(name, 'job.hql').replace(/'(?=\.\/|data\/)/g, `'${join(EXAMPLES, name)}/`),
).join('\n');

export const EXAMPLES_OUTPUT = WORKFLOWS.map((name) => read(name, 'expected.tsv')).join('');

export const queriesScript = (queries = QUERIES) => `${SETUP}${Object.values(queries).join(';\n')};\n`;
