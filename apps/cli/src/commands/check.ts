import { readScript } from '@skep/engine';
import { reportError, say } from '../messages.js';
import { withEngine } from '../open.js';
import type { Options } from '../options.js';
import { readScripts } from '../scripts.js';

/** `skep check`. */
export async function check(options: Options): Promise<number> {
  const init = options.initFiles.map((file) => readScript(file));
  const scripts = await readScripts(options);
  const errors = await withEngine(options, (engine) => engine.check(scripts, { init, syntaxOnly: options.syntaxOnly }));
  for (const error of errors) reportError(error);
  if (!options.silent) say(errors.length === 1 ? '1 error.' : `${errors.length || 'No'} errors.`);
  return errors.length > 0 ? 1 : 0;
}
