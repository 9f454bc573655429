import { collections } from '@skep/builtins';
import { serveEngine } from '@skep/engine';

/** What the worker threads of a query run. */
export function serveQuery(): void {
  serveEngine(async (specifier) =>
    Object.hasOwn(collections, specifier)
      ? collections[specifier]
      : (await import('./load/load-module.js')).loadModule(specifier),
  );
}
