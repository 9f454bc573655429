import { type Engine, readScript, type ScriptHandlers, type Source } from '@skep/engine';
import { reportError, say } from '../messages.js';
import { withEngine } from '../open.js';
import type { Options } from '../options.js';
import { type Destination, standardOutput } from '../output/destination.js';
import { OutputFile } from '../output/output-file.js';
import { ResultPrinter } from '../output/result-printer.js';
import { readScripts } from '../scripts.js';

/** Gives whether every statement succeeded. */
async function runScripts(
  engine: Engine,
  scripts: readonly Source[],
  destination: Destination,
  options: Options,
): Promise<boolean> {
  const printer = new ResultPrinter(options.format ?? (destination.isTerminal ? 'table' : 'tsv'), destination);
  let succeeded = true;
  let started = 0;
  const handlers: ScriptHandlers = {
    onStatement(text) {
      started = process.uptime();
      if (options.verbose) say(text);
    },
    async onRows(rows) {
      const count = await printer.print(rows, engine.setting('hive.cli.print.header') === 'true');
      if (options.silent || !destination.isTerminal) return;
      say(`${count} ${count === 1 ? 'row' : 'rows'} in ${(process.uptime() - started).toFixed(2)} s`);
    },
    onError(error) {
      if (!options.force && engine.setting('hive.cli.errors.ignore') !== 'true') throw error;
      succeeded = false;
      reportError(error);
    },
  };
  for (const script of scripts) await engine.execute(script, handlers);
  return succeeded;
}

/** `skep -f job.hql`. */
export async function run(options: Options): Promise<number> {
  const scripts = [...options.initFiles.map((file) => readScript(file)), ...(await readScripts(options))];
  const file = options.output === undefined ? undefined : new OutputFile(options.output, options.warehouse);
  try {
    for (const { name } of scripts) file?.refuseAsInput(name);
    const succeeded = await withEngine(
      options,
      (engine) => runScripts(engine, scripts, file ?? standardOutput(), options),
      file && ((path) => file.refuseAsInput(path)),
    );
    if (succeeded) file?.commit();
    else if (file) say(`${options.output} was not written, because a statement failed.`);
    return succeeded ? 0 : 1;
  } finally {
    file?.close();
  }
}
