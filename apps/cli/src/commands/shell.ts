import { readScript, SkepError } from '@skep/engine';
import manifest from '../../package.json' with { type: 'json' };
import { reportError, say, sayQuietly } from '../messages.js';
import { type Options, UsageError } from '../options.js';
import { ERASE_LINE } from '../progress.js';
import { Prompt, shellCommand } from '../shell/prompt.js';
import { RemoteSession } from '../shell/remote-session.js';

const SHELL_HELP = `End a statement with a semicolon. Tab completes, Up recalls, Ctrl-C cancels, and quit or Ctrl-D leaves.

  show tables;   describe TABLE;   describe function extended NAME;
  add jar './mine.ts';   Load functions. They are loaded again when the file changes.
  source job.hql;        Run a script.`;

async function converse(session: RemoteSession, prompt: Prompt): Promise<void> {
  for (let text = await prompt.next(); text !== undefined; text = await prompt.next()) {
    const command = shellCommand(text);
    if (command === 'help') say(SHELL_HELP);
    else if (command) return;
    else {
      const outcome = await session.run([{ name: 'shell', text }]);
      if (outcome === 'quit') return;
      if (outcome === 'finished') continue;
      prompt.discard();
      if (outcome === 'stopped') say(`\r${ERASE_LINE}Cancelled.`);
      else reportError(new SkepError(`The engine stopped (${outcome}). The next statement starts it again.`));
    }
  }
  say('');
}

/** `skep`, on a terminal. */
export async function shell(options: Options): Promise<number> {
  if (options.output !== undefined) throw new UsageError('--output does not go with the shell. Give -e or -f too.');
  const init = options.initFiles.map((file) => readScript(file));
  const session = new RemoteSession(options.warehouse);
  session.runner.closeOn('SIGTERM', 'SIGHUP');
  process.on('SIGINT', () => session.runner.stop());
  try {
    const outcome = await session.run(init);
    if (outcome !== 'finished') return outcome === 'quit' ? 0 : 1;
    if (!options.silent) sayQuietly(`skep ${manifest.version}. Type help for help.`);
    const prompt = new Prompt(() => session.names);
    await converse(session, prompt).finally(() => prompt.close());
    return 0;
  } finally {
    await session.runner.close();
  }
}
