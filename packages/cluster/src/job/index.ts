// What `node job.mjs N` runs on the cluster's workers.

import { Console } from 'node:console';
import { readSync, writeSync } from 'node:fs';
import { type ModuleLoader, renderError, SkepError } from '@skep/engine';
import { markFailure } from './failure.js';
import { LineInput } from './line-input.js';
import { runStage } from './run-stage.js';
import { unpackStage } from './shipped-stage.js';

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += writeSync(descriptor, bytes, done);
}

export async function runJob(packedStages: string, load: ModuleLoader): Promise<never> {
  // What a function logs must not land among the rows.
  Object.defineProperty(process, 'stdout', { value: process.stderr });
  globalThis.console = new Console(process.stderr);
  const number = Number(process.argv[2]);
  const stage = unpackStage(packedStages, number);
  if (stage === undefined) {
    write(2, 'This file is run by the SQL script beside it, which names a stage. See skep --help.\n');
    process.exit(2);
  }
  const input = new LineInput((target) => readSync(0, target));
  const notices = new Set<string>();
  let status = 0;
  try {
    await runStage(stage, number, {
      input,
      load,
      write: (text) => write(1, text),
      notice: (text) => notices.add(text),
    });
    for (const notice of notices) write(2, `skep notice: ${notice}\n`);
  } catch (error) {
    write(2, markFailure(renderError(error instanceof SkepError ? error : new SkepError(String(error)))));
    status = 1;
  }
  input.drain();
  // A timer or socket that a user's function left open must not hold the task up.
  process.exit(status);
}
