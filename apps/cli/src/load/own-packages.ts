import * as builtins from '@skep/builtins';
import * as core from '@skep/core';
import type { ModuleExports } from '@skep/engine';

/** The CLI's own copies, for a file that lies outside any project that has installed them. */
export const OWN_PACKAGES: ReadonlyMap<string, ModuleExports> = new Map(
  Object.entries({ '@skep/core': core, '@skep/builtins': builtins, ...builtins.collections }),
);

const KEY = 'skep.own-packages';

/** The source of a module that stands for one of them. They are bundled, so there is no file to import instead. */
export function standInFor(name: string): string {
  Reflect.set(globalThis, Symbol.for(KEY), OWN_PACKAGES);
  const names = Object.keys(OWN_PACKAGES.get(name) ?? {}).join(', ');
  return `export const { ${names} } = globalThis[Symbol.for('${KEY}')].get('${name}');`;
}
