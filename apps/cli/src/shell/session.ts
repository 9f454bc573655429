import { on } from 'node:events';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { report, reporting } from '../child/reports.js';
import { TABLES } from '../child/role.js';
import { dieWithParent } from '../child/watchdog.js';
import { reportError } from '../messages.js';
import { withEngine } from '../open.js';
import type { Options } from '../options.js';
import { standardOutput } from '../output/destination.js';
import { reportTiming, runScripts } from '../run-scripts.js';

/** The shell's child. It may be killed at any moment, so it saves the session for its successor after each change. */
export function serveSession(options: Options): Promise<number> {
  dieWithParent();
  const folder = dirname(tmpdir());
  const saved = join(folder, 'session');
  const requests = on(process, 'message', { close: ['disconnect'] });
  const destination = standardOutput();
  return withEngine(
    options,
    async (engine) => {
      const onDone = (): void => {
        writeFileSync(`${saved}.new`, serialize(engine.save()));
        renameSync(`${saved}.new`, saved);
        reportTiming('Done', options);
      };
      for await (const [scripts] of requests) {
        const outcome = await runScripts(engine, scripts, destination, options, onDone).catch(reportError);
        report({ kind: 'ready', names: engine.names(), end: outcome?.end ?? 'finished' });
      }
      return 0;
    },
    {
      ...reporting(),
      temporaryFolder: join(folder, TABLES),
      restore: existsSync(saved) ? deserialize(readFileSync(saved)) : undefined,
    },
  );
}
