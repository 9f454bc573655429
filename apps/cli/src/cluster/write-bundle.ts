import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILES_FOLDER, JOB_FILE, type Job, type TranslateOptions, translateJob } from '@skep/cluster';
import { type EngineOptions, readScript } from '@skep/engine';
import { withEngine } from '../open.js';
import type { Options } from '../options.js';
import { readScripts } from '../scripts.js';
import { linkJob } from './link-job.js';

export const SCRIPT_FILE = 'job.sql';

export async function translate(options: Options, how: TranslateOptions, extra?: EngineOptions): Promise<Job> {
  const scripts = { init: options.initFiles.map((file) => readScript(file)), main: await readScripts(options) };
  for (const { name } of [...scripts.init, ...scripts.main]) extra?.onRead?.(name, 'code');
  return withEngine(options, (engine) => translateJob(engine, scripts, { node: options.cluster.node, ...how }), extra);
}

export async function writeBundle(job: Job, script: string, folder: string): Promise<void> {
  const code = await linkJob(job);
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of job.files)
    cpSync(path, join(folder, FILES_FOLDER, name), { recursive: true, dereference: true });
  writeFileSync(join(folder, JOB_FILE), code);
  writeFileSync(join(folder, SCRIPT_FILE), script);
}
