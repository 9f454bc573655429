import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileError } from '../../formats/faults.js';
import type { ResourceSyntax } from '../../parse/commands/session/free-text.js';
import type { RowSet } from '../../rows.js';
import { loadFunctionModule, resolveSpecifier } from '../../session/modules.js';
import type { SessionState } from '../../session/state.js';
import { linesResult } from '../lines.js';

const JAVA = /\.jar$|\*$|^ivy:/i;

/** Loads a file or a package, and gives its specifier. */
export async function addModule(
  { host, catalog: { locations }, functions }: SessionState,
  name: string,
): Promise<string> {
  const isLocation = name.startsWith('/') || /^\w{2,}:\//.test(name);
  const local = isLocation ? locations.toLocal(name) : name;
  host.onRead?.(resolve(locations.workingDirectory, local), 'code');
  const specifier = resolveSpecifier(local, locations.workingDirectory);
  functions.addModule(await loadFunctionModule(specifier, host.loadModule));
  return specifier;
}

async function addJar(state: SessionState, name: string): Promise<void> {
  let specifier: string | undefined;
  if (JAVA.test(name)) state.host.notices.send(`${name} is Java, so nothing was loaded from it.`);
  else if (state.catalog.checkOnly) state.functions.hasUnloadedModules = true;
  else specifier = await addModule(state, name);
  state.addedJars.set(name, specifier);
}

function addFile({ host, catalog, addedFiles }: SessionState, name: string): void {
  const path = catalog.checkOnly ? name : catalog.locations.toLocal(name);
  host.onRead?.(path, 'code');
  try {
    if (!catalog.checkOnly) statSync(path);
  } catch (error) {
    throw fileError('read', name, error);
  }
  addedFiles.set(basename(path), path);
}

export async function addResources({ kind, paths }: ResourceSyntax, state: SessionState): Promise<undefined> {
  for (const path of paths) await (kind === 'jar' ? addJar(state, path) : addFile(state, path));
}

export function listResources({ kind, paths }: ResourceSyntax, { addedJars, addedFiles }: SessionState): RowSet {
  const added = kind === 'jar' ? [...addedJars.keys()] : [...addedFiles.values()];
  const wanted = paths.map((path) => basename(path));
  const lines = added.filter((path) => wanted.length === 0 || wanted.includes(basename(path)));
  return linesResult('resource', lines);
}

/** With no paths, all of the kind. A function already created from a module stays. */
export function deleteResources({ kind, paths }: ResourceSyntax, state: SessionState): undefined {
  const added = kind === 'jar' ? state.addedJars : state.addedFiles;
  const named = kind === 'jar' ? paths : paths.map((path) => basename(path));
  for (const name of named.length > 0 ? named : [...added.keys()]) {
    const specifier = added.get(name);
    if (kind === 'jar' && specifier) state.functions.removeModule(specifier);
    if (!added.delete(name)) state.host.notices.send(`${name} had not been added.`);
  }
}
