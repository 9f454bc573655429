// The entry of the bundle that skep.ts runs.

import { isMainThread } from 'node:worker_threads';
import { type ImportUrl, setImporter } from './load/importer.js';

// If the event loop runs dry before main settles, this is all that can have happened.
function stuck(): void {
  process.stderr.write('error: A module or the set-up step of a function waits for a promise that never settles.\n');
  process.exitCode = 1;
}

export async function start(importUrl: ImportUrl): Promise<void> {
  setImporter(importUrl);
  if (!isMainThread) return (await import('./worker.js')).serveQuery();
  process.once('beforeExit', stuck);
  const status = await (await import('./main.js')).main(process.argv.slice(2));
  // Output has been flushed by now, and a timer or socket that a user's function left open must not hold us up.
  process.exit(status);
}
