// Both ends of a worker thread: starting one for a statement, and what it runs.

import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import { SkepError } from '../errors.js';
import { serveTasks } from '../execute/threads/serve.js';
import { callContext } from './call-context.js';
import { type FunctionModule, loadFunctionModule, type ModuleLoader } from './modules.js';
import { Settings } from './settings.js';

/** All that a function can ask of its statement, as plain data. */
interface Surroundings {
  readonly settings: Settings['values'];
  readonly addedFiles: ReadonlyMap<string, string>;
  readonly nowMillis: number;
}

export function startWorker(entry: URL | undefined, surroundings: Surroundings): Worker {
  const url = entry ?? pathToFileURL(createRequire(import.meta.url).resolve('@skep/engine/worker'));
  // A worker inherits Node's flags, and under --input-type it would refuse to start from a file.
  return new Worker(`import(${JSON.stringify(url.href)})`, { eval: true, workerData: surroundings });
}

/** Makes this worker thread serve the engine that started it. */
export function serveEngine(loadModule: ModuleLoader): void {
  const { settings, addedFiles, nowMillis } = workerData as Surroundings;
  const modules = new Map<string, Promise<FunctionModule>>();
  serveTasks(parentPort as MessagePort, {
    addedFiles,
    context: (notice) => callContext(new Settings(settings), addedFiles, notice, nowMillis),
    async load({ module, exportName }) {
      modules.set(module, modules.get(module) ?? loadFunctionModule(module, loadModule));
      const found = (await modules.get(module))?.exports.get(exportName);
      if (found === undefined) throw new SkepError(`${module} no longer exports ${exportName}. Run the query again.`);
      return found.definition;
    },
  });
}
