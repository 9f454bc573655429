import { statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { definitionOf, type HiveFunction, isHiveFunction, isPlainObject } from '@skep/core';
import type { RegisteredFunction } from '../bind/environment.js';
import { SkepError } from '../errors.js';
import { FunctionError } from '../execute/call-site.js';

export type ModuleExports = Readonly<Record<string, unknown>>;

/** Given the absolute path of a file, or the name of a package. */
export type ModuleLoader = (specifier: string) => Promise<ModuleExports>;

/** The functions that one module exports. */
export interface FunctionModule {
  /** What the loader was given, or a label for functions that were handed over directly. */
  readonly specifier: string;
  readonly exports: ReadonlyMap<string, RegisteredFunction>;
}

export function importModule(specifier: string): Promise<ModuleExports> {
  return import(isAbsolute(specifier) ? pathToFileURL(specifier).href : specifier);
}

/** A CommonJS module's exports arrive as its default export. */
export function exportedFunctions(exports: ModuleExports): [exportName: string, fn: HiveFunction][] {
  const all = isPlainObject(exports.default) ? { ...exports.default, ...exports } : exports;
  return Object.entries(all).filter((entry): entry is [string, HiveFunction] => isHiveFunction(entry[1]));
}

export function moduleOf(specifier: string, exports: ModuleExports, foreign: boolean): FunctionModule {
  const entries = exportedFunctions(exports).map(([exportName, fn]): [string, RegisteredFunction] => [
    exportName,
    { definition: definitionOf(fn), foreign, origin: { module: specifier, exportName } },
  ]);
  return { specifier, exports: new Map(entries) };
}

/** Functions that the library's caller holds, by the names that CREATE FUNCTION knows them by. */
export function moduleOfValues(functions: readonly HiveFunction[] | ModuleExports, foreign: boolean): FunctionModule {
  if (Array.isArray(functions) && !functions.every(isHiveFunction)) {
    throw new SkepError('A function must be made with defineUdf, defineUdaf, defineUdtf or one of the Hive classes.');
  }
  const entries = exportedFunctions(functions as ModuleExports).map(
    ([exportName, fn]): [string, RegisteredFunction] => [exportName, { definition: definitionOf(fn), foreign }],
  );
  return { specifier: 'the functions given to openEngine', exports: new Map(entries) };
}

/** An absolute path for a file, and the name itself for a package. */
export function resolveSpecifier(name: string, workingDirectory: string): string {
  const path = resolve(workingDirectory, name);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return path;
  if (!isAbsolute(name) && !/^\.|\.(?:[cm]?ts|tsx|[cm]js)$|^[^@].*\/.*\.js$/i.test(name)) return name;
  const reason = stats?.isDirectory() ? 'it is a folder' : 'there is no such file';
  throw new SkepError(`Cannot load ${name}: ${reason}. Name a .ts or .js file, or an npm package.`);
}

export async function loadFunctionModule(specifier: string, load: ModuleLoader): Promise<FunctionModule> {
  let module: FunctionModule;
  try {
    module = moduleOf(specifier, await load(specifier), true);
  } catch (cause) {
    const message = `Cannot load ${specifier}: ${cause instanceof Error ? cause.message : String(cause)}`;
    throw cause instanceof SkepError ? new SkepError(message) : new FunctionError(message, undefined, { cause });
  }
  if (module.exports.size > 0) return module;
  throw new SkepError(`${specifier} exports no function. Write, for one, export const f = defineUdf({ ... }).`);
}
