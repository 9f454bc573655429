import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeStep, FILES_FOLDER, isOurScript, JOB_FILE, printScript } from '@skep/cluster';
import { SkepError } from '@skep/engine';
import { SCRIPT_FILE, translate, writeBundle } from '../cluster/write-bundle.js';
import { say } from '../messages.js';
import { type Options, UsageError } from '../options.js';

/** An earlier bundle may be replaced, and nothing else. */
function refuseToOverwrite(folder: string): void {
  const script = join(folder, SCRIPT_FILE);
  if (existsSync(script) && isOurScript(readFileSync(script, 'utf8'))) return;
  const taken = [SCRIPT_FILE, JOB_FILE, FILES_FOLDER].map((name) => join(folder, name)).find(existsSync);
  if (taken !== undefined) throw new SkepError(`${taken} is not part of a bundle. Choose another folder for --out.`);
}

/** `skep bundle`. */
export async function bundle(options: Options): Promise<number> {
  const { target, out, location } = options.cluster;
  if (options.operands.length > 0) throw new UsageError(`Name the script with -f, as in -f ${options.operands[0]}.`);
  if (target !== 'spark' && target !== 'hive')
    throw new UsageError('skep bundle needs --target spark or --target hive.');
  if (out === undefined) throw new UsageError('skep bundle needs --out DIR.');
  refuseToOverwrite(out);
  const job = await translate(options, { target });
  await writeBundle(job, printScript(job, location ?? pathToFileURL(resolve(out)).href), out);
  if (options.silent) return 0;
  for (const step of job.steps) say(describeStep(step));
  say(`Run it with: ${target === 'spark' ? 'spark-sql' : 'beeline -u URL'} -f ${join(out, SCRIPT_FILE)}`);
  return 0;
}
