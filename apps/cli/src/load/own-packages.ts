import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as builtins from '@skep/builtins';
import * as core from '@skep/core';
import type { ModuleExports } from '@skep/engine';

/** The CLI's own copies, for a file that lies outside any project that has installed them. */
export const OWN_PACKAGES: ReadonlyMap<string, ModuleExports> = new Map(
  Object.entries({ '@skep/core': core, '@skep/builtins': builtins, ...builtins.collections }),
);

function peersOf(folder: string): string[] {
  const path = join(folder, 'package.json');
  const manifest = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  if (manifest.name === undefined && dirname(folder) !== folder) return peersOf(dirname(folder));
  return Object.keys(manifest.peerDependencies ?? {});
}

/** Those of them that a package needs, as far as its manifest and its entry file tell. */
export function ownPackagesUsedBy(entry: string): string[] {
  const imported = readFileSync(entry, 'utf8').match(/(?<=['"])@skep\/[\w-]+(?=['"])/g) ?? [];
  return [...new Set([...imported, ...peersOf(dirname(entry))])].filter((name) => OWN_PACKAGES.has(name));
}

const KEY = 'skep.own-packages';

/** The source of a module that stands for one of them. They are bundled, so there is no file to import instead. */
export function standInFor(name: string): string {
  Reflect.set(globalThis, Symbol.for(KEY), OWN_PACKAGES);
  const names = Object.keys(OWN_PACKAGES.get(name) ?? {}).join(', ');
  return `export const { ${names} } = globalThis[Symbol.for('${KEY}')].get('${name}');`;
}
