import { randomUUID } from 'node:crypto';
import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type ModuleExports, temporaryPath } from '@skep/engine';
import { compile } from './compile.js';
import { importUrl } from './importer.js';
import { OWN_PACKAGES } from './own-packages.js';
import { redirectOutput } from './redirect-output.js';

interface Compiled {
  readonly outfile: string;
  readonly code: Promise<string>;
}

// Files are compiled one by one and not bundled, so that a file that two modules import is run once, as in Node.
const compiled = new Map<string, Compiled>();
const folder = temporaryPath(realpathSync(tmpdir()));
let queue: Promise<unknown> = Promise.resolve();

/** Starts compiling a file, and gives the URL that it will have. */
function link(file: string, contents?: string): string {
  let entry = compiled.get(file);
  if (!entry) {
    const outfile = join(folder, `${randomUUID()}.mjs`);
    entry = { outfile, code: compile(file, outfile, link, contents) };
    // A failure is reported when its turn comes.
    entry.code.catch(() => {});
    compiled.set(file, entry);
  }
  return pathToFileURL(entry.outfile).href;
}

async function importCompiled(file: string, contents?: string): Promise<ModuleExports> {
  const known = new Set(compiled.keys());
  const url = link(file, contents);
  mkdirSync(folder, { mode: 0o700 });
  try {
    // The map grows as imports are found, and the loop follows it.
    for (const { outfile, code } of compiled.values()) writeFileSync(outfile, await code);
    return await importUrl(url);
  } catch (error) {
    await Promise.allSettled(Array.from(compiled.values(), ({ code }) => code));
    for (const added of compiled.keys()) if (!known.has(added)) compiled.delete(added);
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function load(specifier: string): Promise<ModuleExports> {
  process.setSourceMapsEnabled(true);
  redirectOutput();
  if (isAbsolute(specifier)) return importCompiled(realpathSync(specifier));
  // A package is found as it would be by a file in the working directory.
  const importer = resolve(`package ${encodeURIComponent(specifier)}.js`);
  const { namespace } = await importCompiled(importer, `export * as namespace from ${JSON.stringify(specifier)};`);
  return namespace as ModuleExports;
}

/** Loads a .ts or .js file by its absolute path, or a package by its name. Any thread may call it. */
export function loadModule(specifier: string): Promise<ModuleExports> {
  const own = OWN_PACKAGES.get(specifier);
  if (own) return Promise.resolve(own);
  const loading = queue.then(() => load(specifier));
  queue = loading.catch(() => {});
  return loading;
}
