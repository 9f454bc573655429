import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installSpark } from '@skep/cluster/install-spark';
import { sourcePath } from '../paths.js';

export interface Contest {
  readonly setup: readonly string[];
  readonly queries: Readonly<Record<string, string | undefined>>;
  readonly runs: number;
}

/** By the name of the query. A row is a line of tab-separated values. */
export type SessionResults = Record<string, { readonly seconds: number[]; readonly rows: string[] }>;

/** `program` is `spark_contest.py`, or one that imports it. */
export function runOnSpark(
  contest: Contest,
  flags: readonly string[],
  cwd: string,
  program = sourcePath('run/spark_contest.py'),
): SessionResults {
  const env = { ...installSpark(), PYTHONPATH: sourcePath('run'), PYTHONDONTWRITEBYTECODE: '1' };
  writeFileSync(join(cwd, 'contest.json'), JSON.stringify(contest));
  const args = ['--conf', 'spark.ui.enabled=false', ...flags, program];
  execFileSync(join(env.SPARK_HOME, 'bin', 'spark-submit'), args, { cwd, env, stdio: ['ignore', 2, 2] });
  return JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8'));
}
