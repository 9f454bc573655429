import { readScript } from '@skep/engine';
import { reportError, say } from '../messages.js';
import { withEngine } from '../open.js';
import { type Options, UsageError } from '../options.js';
import { readScripts } from '../scripts.js';

/** `skep check`. */
export async function check(options: Options): Promise<number> {
  const init = options.initFiles.map((file) => readScript(file));
  const scripts = await readScripts(options);
  // In CI, a list of files that came out empty must not pass for a clean check.
  if (options.scripts.length === 0 && scripts[0].text === '') throw new UsageError('No script was given to check.');
  const errors = await withEngine(options, (engine) => engine.check(scripts, { init, syntaxOnly: options.syntaxOnly }));
  for (const error of errors) reportError(error);
  if (!options.silent) say(errors.length === 1 ? '1 error.' : `${errors.length || 'No'} errors.`);
  return errors.length > 0 ? 1 : 0;
}
