import type { Progress } from '../bind/environment.js';
import type { Catalog } from '../catalog/catalog.js';
import type { FunctionRegistry } from './function-registry.js';
import type { ModuleLoader } from './modules.js';
import type { Notices } from './notices.js';
import type { Settings } from './settings.js';

/** What the program around a session provides. */
export interface Host {
  readonly loadModule: ModuleLoader;
  readonly workerEntry?: URL;
  readonly notices: Notices;
  /** Hears of each file before it is read, and may throw to prevent that. */
  readonly onRead?: (path: string, kind: 'data' | 'code') => void;
  readonly onProgress?: (progress: Progress) => void;
}

/** All that one statement can leave for the next. */
export interface SessionState {
  readonly host: Host;
  readonly catalog: Catalog;
  readonly functions: FunctionRegistry;
  /** What RESET goes back to. */
  readonly initialSettings: Settings;
  settings: Settings;
  database: string;
  /** The paths of ADD FILE, by base name. */
  readonly addedFiles: Map<string, string>;
  /** What ADD JAR named, and for those that were modules, their specifiers. */
  readonly addedJars: Map<string, string | undefined>;
}

/** A state that starts as `state` is, over another catalog. */
export function forkState(state: SessionState, catalog: Catalog): SessionState {
  return {
    ...state,
    catalog,
    functions: state.functions.copy(),
    addedFiles: new Map(state.addedFiles),
    addedJars: new Map(state.addedJars),
  };
}
