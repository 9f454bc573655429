import type { Environment, RegisteredFunction, UnloadedFunction } from '../bind/environment.js';
import { ownFunctions } from '../bind/own-functions.js';
import { fullName } from '../catalog/entries.js';
import type { Relation } from '../catalog/relation.js';
import { SkepError, type Span } from '../errors.js';
import { callContext } from './call-context.js';
import { type Callee, missingExport, UNLOADED } from './function-registry.js';
import { userName } from './settings.js';
import type { SessionState } from './state.js';
import { startWorker } from './worker.js';

/** A check cannot tell whether code that it must not load has the export. */
export function resolveExport(
  state: SessionState,
  exportName: string,
  at?: Span,
): RegisteredFunction | UnloadedFunction {
  const found = state.functions.findExport(exportName, at) ?? (state.catalog.checkOnly ? UNLOADED : undefined);
  if (found) return found;
  throw missingExport(exportName, at);
}

export function findOwnFunction(name: string): (typeof ownFunctions)[number] | undefined {
  return ownFunctions.find((own) => own.name === name || own.aliases?.includes(name));
}

/** CREATE FUNCTION beats a loaded module, which beats a built-in. */
function findFunction(state: SessionState, database: string, name: string): Callee | undefined {
  const { functions, catalog } = state;
  const temporary = functions.temporary.get(name);
  if (temporary) return temporary;
  const permanent = catalog.contents().functions.get(name.includes('.') ? name : fullName({ database, name }));
  if (permanent) return resolveExport(state, permanent.exportName);
  return functions.findDefined(name) ?? (functions.hasUnloadedModules && !findOwnFunction(name) ? UNLOADED : undefined);
}

function watched(relation: Relation, onRead: SessionState['host']['onRead']): Relation {
  if (!onRead || relation.kind !== 'table') return relation;
  const partitions: typeof relation.partitions = () =>
    relation.partitions().map((partition) => ({
      ...partition,
      files() {
        const files = partition.files();
        for (const { path } of files) onRead(path, 'data');
        return files;
      },
    }));
  return { ...relation, partitions };
}

function placed(message: string, at: Span): string {
  const { line, column } = new SkepError(message, at);
  return `${at.source.name}:${line}:${column}: ${message}`;
}

/** One statement's view of the session. Later statements do not change it, though its rows may still be streaming. */
export function environmentOf(
  state: SessionState,
  parameters: Environment['parameters'],
  notice: (message: string) => void,
): Environment {
  const { database, catalog, settings, host } = state;
  const addedFiles = new Map(state.addedFiles);
  const context = callContext(settings, addedFiles, notice);
  const callees = new Map<string, Callee | undefined>();
  return {
    database,
    user: userName(),
    context,
    parameters,
    addedFiles,
    progress: host.onProgress,
    pointOut: catalog.checkOnly ? (difference, at) => notice(placed(difference, at)) : undefined,
    startWorker: () => startWorker(host.workerEntry, { settings: settings.values, addedFiles, nowMillis: context.now }),
    findRelation: (name, home) => watched(catalog.findRelation(name, home, context), host.onRead),
    findFunction(name) {
      if (!callees.has(name)) callees.set(name, findFunction(state, database, name));
      return callees.get(name);
    },
    functionNames: () => [...state.functions.names(), ...catalog.contents().functions.keys()],
  };
}
