import { FunctionError } from '@skep/engine';
import manifest from '../package.json' with { type: 'json' };
import { type Role, takeRole } from './child/role.js';
import { HELP } from './help.js';
import { flushMessages, reportError } from './messages.js';
import { type Options, parseOptions, UsageError } from './options.js';

/** Gives the exit status. */
type Subcommand = (options: Options) => Promise<number>;

type Mode = Options['subcommand'] | 'shell' | 'spark' | 'watch' | Role;

// Each is imported only when chosen.
const SUBCOMMANDS: Readonly<Record<Mode, () => Promise<Subcommand>>> = {
  run: async () => (await import('./commands/run.js')).run,
  bundle: async () => (await import('./commands/bundle.js')).bundle,
  spark: async () => (await import('./commands/run-on-spark.js')).runOnSpark,
  check: async () => (await import('./commands/check.js')).check,
  functions: async () => (await import('./commands/functions.js')).functions,
  new: async () => (await import('./commands/new.js')).newPackage,
  shell: async () => (await import('./commands/shell.js')).shell,
  'shell session': async () => (await import('./shell/session.js')).serveSession,
  watch: async () => (await import('./commands/watch.js')).watch,
  'watched run': async () => (await import('./commands/watch.js')).watchedRun,
};

function modeOf({ subcommand, cluster, watch, scripts, tables }: Options): Mode {
  if (subcommand !== 'run') return subcommand;
  if (cluster.onSpark) return 'spark';
  if (watch) return 'watch';
  const isStdinFree = scripts.length === 0 && tables.every(({ path }) => path !== '-');
  return isStdinFree && process.stdin.isTTY ? 'shell' : 'run';
}

async function dispatch(options: Options): Promise<number> {
  if (!options.help && !options.version) return (await SUBCOMMANDS[takeRole() ?? modeOf(options)]())(options);
  await new Promise((done) =>
    process.stdout.on('error', done).write(options.help ? HELP : `${manifest.version}\n`, done),
  );
  return 0;
}

/** From a timer or a forgotten promise of a user's. Node would print our stack with it. */
function failOutsideCall(cause: unknown): void {
  const reason = cause instanceof Error ? cause.message : String(cause);
  reportError(new FunctionError(`Work that a function left running failed: ${reason}`, undefined, { cause }));
  process.exit(1);
}

/** Gives the exit status: 1 if a statement failed, 2 if the command line is wrong. */
export async function main(args: readonly string[]): Promise<number> {
  process.on('uncaughtException', failOutsideCall);
  try {
    return await dispatch(parseOptions(args));
  } catch (error) {
    reportError(error);
    return error instanceof UsageError ? 2 : 1;
  } finally {
    await flushMessages();
  }
}
