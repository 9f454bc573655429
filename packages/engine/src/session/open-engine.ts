import type { HiveFunction } from '@skep/core';
import type { Progress } from '../bind/environment.js';
import { Catalog } from '../catalog/catalog.js';
import { DEFAULT_DATABASE } from '../catalog/entries.js';
import { addModule } from '../commands/session/resources.js';
import { assign } from '../commands/session/set.js';
import { Engine } from './engine.js';
import { FunctionRegistry } from './function-registry.js';
import { importModule, type ModuleExports, type ModuleLoader, moduleOf, moduleOfValues } from './modules.js';
import { Notices } from './notices.js';
import { restoreSession, type SavedSession } from './saved-session.js';
import { Session } from './session.js';
import { Settings } from './settings.js';
import type { Host, SessionState } from './state.js';

export interface EngineOptions {
  /** Trusted functions, from `@skep/builtins` or the collections: a list, or their exports by package name. */
  readonly builtins?: readonly HiveFunction[] | Readonly<Record<string, ModuleExports>>;
  /** Your own functions: a list, or an object whose keys are the names that CREATE FUNCTION finds them by. */
  readonly functions?: readonly HiveFunction[] | ModuleExports;
  /** Files and packages to load functions from, as ADD JAR does. */
  readonly modules?: readonly string[];
  /** The folder that keeps tables between runs. Without one, they last until `close`. */
  readonly warehouse?: string;
  /** Start from the warehouse's tables, but change neither it nor any other folder: all writes last until `close`. */
  readonly throwAway?: boolean;
  /** A folder of yours for temporary tables, where a later engine finds them again. */
  readonly temporaryFolder?: string;
  /** What another engine's `save` gave, to carry on from there. */
  readonly restore?: SavedSession;
  readonly database?: string;
  /** What relative paths start from. */
  readonly workingDirectory?: string;
  readonly settings?: Readonly<Record<string, string | number | boolean>>;
  /** The values of `${name}`, which are pasted into the SQL. For values from outside, use parameters. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Local folders for prefixes such as `hdfs://namenode/data`. */
  readonly mounts?: Readonly<Record<string, string>>;
  /** By default, notices go to `console.warn`. */
  readonly onNotice?: (message: string) => void;
  /** Hears of each file before a statement reads it, and may throw to prevent that. */
  readonly onRead?: Host['onRead'];
  /** Hears of each folder outside the warehouse before a statement changes it. */
  readonly onWrite?: (folder: string) => void;
  /** Hears, often, how far the running statement has got with reading its input. */
  readonly onProgress?: (progress: Progress) => void;
  /** By default, `import()`. */
  readonly loadModule?: ModuleLoader;
  /** With a `loadModule` of your own: a file for worker threads to run, which passes it to `serveEngine`. */
  readonly workerEntry?: URL;
}

function registryOf({ builtins = [], functions = [] }: EngineOptions): FunctionRegistry {
  const registry = new FunctionRegistry(
    Array.isArray(builtins)
      ? [moduleOfValues(builtins, false)]
      : Object.entries(builtins).map(([name, exports]) => moduleOf(name, exports, false)),
  );
  registry.addModule(moduleOfValues(functions, true));
  return registry;
}

export async function openEngine(options: EngineOptions = {}): Promise<Engine> {
  const { warehouse, workingDirectory, onRead, onProgress, loadModule = importModule } = options;
  const { throwAway, temporaryFolder, onWrite, restore } = options;
  const notices = new Notices(options.onNotice ?? ((message) => console.warn(`skep: ${message}`)));
  const mounts = Object.entries(options.mounts ?? {}).map(([prefix, folder]) => ({ prefix, folder }));
  const state: SessionState = {
    host: { workerEntry: options.workerEntry, loadModule, notices, onRead, onProgress },
    catalog: new Catalog({
      warehouse,
      workingDirectory,
      mounts,
      throwAway,
      temporaryFolder,
      onWrite,
      notice: notices.send,
    }),
    functions: registryOf(options),
    initialSettings: new Settings(),
    settings: new Settings(),
    database: DEFAULT_DATABASE,
    addedFiles: new Map(),
    addedJars: new Map(),
  };
  for (const [name, value] of Object.entries(options.settings ?? {})) assign(state, name, String(value));
  for (const [name, value] of Object.entries(options.variables ?? {})) assign(state, `hivevar:${name}`, String(value));
  for (const name of options.modules ?? []) await addModule(state, name);
  try {
    if (options.database !== undefined && !restore)
      state.database = state.catalog.database(options.database.toLowerCase()).name;
  } finally {
    state.catalog.detachSnapshots()();
  }
  const session = new Session({ ...state, initialSettings: state.settings });
  if (restore) await restoreSession(session.state, restore);
  return new Engine(session);
}
