import { collections } from '@skep/builtins';
import { type Engine, type EngineOptions, openEngine } from '@skep/engine';
import { reportNotice } from './messages.js';
import type { Options } from './options.js';
import { progressBar } from './progress.js';
import { addTable } from './table-option.js';

/** Opens the engine that the flags describe, and closes it after `use`. */
export async function withEngine<Result>(
  options: Options,
  use: (engine: Engine) => Promise<Result>,
  extra: EngineOptions = {},
): Promise<Result> {
  const engine = await openEngine({
    builtins: collections,
    modules: options.modules,
    warehouse: options.warehouse,
    database: options.database,
    settings: Object.fromEntries(options.settings),
    variables: Object.fromEntries(options.variables),
    mounts: Object.fromEntries(options.mounts),
    loadModule: async (specifier) => (await import('./load/load-module.js')).loadModule(specifier),
    workerEntry: new URL('skep.js', import.meta.url),
    onNotice: reportNotice,
    onProgress: (progress) => progressBar.update(progress),
    ...extra,
  });
  try {
    for (const table of options.tables) await addTable(engine, table);
    return await use(engine);
  } finally {
    engine.close();
  }
}
