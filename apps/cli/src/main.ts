import manifest from '../package.json' with { type: 'json' };
import { HELP } from './help.js';
import { flushMessages, reportError } from './messages.js';
import { type Options, parseOptions, UsageError } from './options.js';

/** Gives the exit status. */
type Subcommand = (options: Options) => Promise<number>;

// Each is imported only when chosen.
const SUBCOMMANDS: Readonly<Record<Options['subcommand'], () => Promise<Subcommand>>> = {
  run: async () => (await import('./commands/run.js')).run,
  check: async () => (await import('./commands/check.js')).check,
};

async function dispatch(options: Options): Promise<number> {
  if (!options.help && !options.version) return (await SUBCOMMANDS[options.subcommand]())(options);
  await new Promise((done) =>
    process.stdout.on('error', done).write(options.help ? HELP : `${manifest.version}\n`, done),
  );
  return 0;
}

/** Gives the exit status: 1 if a statement failed, 2 if the command line is wrong. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    return await dispatch(parseOptions(args));
  } catch (error) {
    reportError(error);
    return error instanceof UsageError ? 2 : 1;
  } finally {
    await flushMessages();
  }
}
