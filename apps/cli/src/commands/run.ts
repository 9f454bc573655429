import { type EngineOptions, readScript } from '@skep/engine';
import { say } from '../messages.js';
import { withEngine } from '../open.js';
import type { Options } from '../options.js';
import { standardOutput } from '../output/destination.js';
import { OutputFile } from '../output/output-file.js';
import { runScripts } from '../run-scripts.js';
import { readScripts } from '../scripts.js';

/** `skep -f job.hql`. */
export async function run(options: Options, engineOptions: EngineOptions = {}): Promise<number> {
  const scripts = [...options.initFiles.map((file) => readScript(file)), ...(await readScripts(options))];
  const file = options.output === undefined ? undefined : new OutputFile(options.output, options.warehouse);
  try {
    for (const { name } of scripts) file?.refuseAsInput(name);
    const destination = file ?? standardOutput();
    const { succeeded } = await withEngine(options, (engine) => runScripts(engine, scripts, destination, options), {
      onRead: file && ((path) => file.refuseAsInput(path)),
      ...engineOptions,
    });
    if (succeeded) file?.commit();
    else if (file) say(`${options.output} was not written, because a statement failed.`);
    return succeeded ? 0 : 1;
  } finally {
    file?.close();
  }
}
