import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import type { Macro, RegisteredFunction } from '../bind/environment.js';
import { type FunctionModule, loadFunctionModule } from './modules.js';
import { Settings } from './settings.js';
import type { SessionState } from './state.js';

type Origin = NonNullable<RegisteredFunction['origin']>;

/** What statements have left in a session, but for its tables, in a form that `structuredClone` can copy. */
export interface SavedSession {
  readonly database: string;
  readonly settings: Settings['values'];
  readonly addedFiles: SessionState['addedFiles'];
  readonly addedJars: SessionState['addedJars'];
  readonly temporary: readonly (readonly [name: string, callee: Macro | Origin])[];
}

export function saveSession({ database, settings, addedFiles, addedJars, functions }: SessionState): SavedSession {
  const temporary = [...functions.temporary].flatMap(([name, callee]): SavedSession['temporary'] => {
    if ('definition' in callee) return callee.origin ? [[name, callee.origin]] : [];
    return callee.kind === 'macro' ? [[name, callee]] : [];
  });
  return {
    database,
    settings: settings.values,
    addedFiles: new Map(addedFiles),
    addedJars: new Map(addedJars),
    temporary,
  };
}

function isGone(specifier: string): boolean {
  return isAbsolute(specifier) && !existsSync(specifier);
}

/** Modules are loaded as they are now. A fault in one is an error, as it can be mended; one that was deleted is left out. */
export async function restoreSession(state: SessionState, saved: SavedSession): Promise<void> {
  const { functions, host } = state;
  const load = async (specifier: string): Promise<FunctionModule> =>
    isGone(specifier) ? { specifier, exports: new Map() } : loadFunctionModule(specifier, host.loadModule);
  state.database = saved.database;
  state.settings = new Settings(saved.settings);
  for (const [name, path] of saved.addedFiles) state.addedFiles.set(name, path);
  for (const [name, specifier] of saved.addedJars) {
    if (specifier !== undefined) functions.addModule(await load(specifier));
    state.addedJars.set(name, specifier);
  }
  for (const [name, callee] of saved.temporary) {
    const found = 'kind' in callee ? callee : (await load(callee.module)).exports.get(callee.exportName);
    if (found) functions.temporary.set(name, found);
    else host.notices.send(`The temporary function ${name} is gone, as its module no longer exports it.`);
  }
}
