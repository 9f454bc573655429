import type { Engine, ScriptEnd, ScriptHandlers, Source } from '@skep/engine';
import { reportError, say, sayQuietly } from './messages.js';
import type { Options } from './options.js';
import type { Destination } from './output/destination.js';
import { ResultPrinter } from './output/result-printer.js';
import { progressBar } from './progress.js';

export function reportTiming(outcome: string, { silent }: Options): void {
  if (!silent) sayQuietly(`${outcome} in ${progressBar.seconds.toFixed(2)} s`);
}

function clearingProgress(terminal: Destination): Destination {
  return {
    isTerminal: true,
    write(text) {
      progressBar.clear();
      return terminal.write(text);
    },
  };
}

/** `onDone` hears of each statement that has no result. */
export async function runScripts(
  engine: Engine,
  scripts: readonly Source[],
  destination: Destination,
  options: Options,
  onDone?: () => void,
): Promise<{ succeeded: boolean; end: ScriptEnd }> {
  const { isTerminal } = destination;
  const format = options.format ?? (isTerminal ? 'table' : 'tsv');
  const printer = new ResultPrinter(format, isTerminal ? clearingProgress(destination) : destination);
  let succeeded = true;
  const handlers: ScriptHandlers = {
    onStatement(text) {
      progressBar.beginStatement(!options.silent);
      if (options.verbose) say(text);
    },
    async onRows(rows) {
      const count = await printer.print(rows, engine.setting('hive.cli.print.header') === 'true');
      progressBar.clear();
      if (isTerminal) reportTiming(`${count} ${count === 1 ? 'row' : 'rows'}`, options);
    },
    onDone() {
      progressBar.clear();
      onDone?.();
    },
    onError(error) {
      if (!options.force && engine.setting('hive.cli.errors.ignore') !== 'true') throw error;
      succeeded = false;
      reportError(error);
    },
  };
  for (const script of scripts) {
    if ((await engine.execute(script, handlers)) === 'quit') return { succeeded, end: 'quit' };
  }
  return { succeeded, end: 'finished' };
}
