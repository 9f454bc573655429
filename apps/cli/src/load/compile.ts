import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, extname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SkepError } from '@skep/engine';
import type { BuildFailure, Loader, OnLoadResult, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import { OWN_PACKAGES, ownPackagesUsedBy, standInFor } from './own-packages.js';
import { sourceFiles } from './source-files.js';

// Importing a CommonJS package would make Node scan all of its text for exports first.
export const esbuild: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');

const SOURCE_FILE = /\.(?:[cm]?ts|tsx|m?js|jsx)$/i;
const JAVASCRIPT_FILE = /\.[cm]?js$/;
const OWN = 'skep-own';

/** Packages must resolve for us as they do for Node. */
const conditions = process.execArgv.flatMap((flag) => /^--conditions=(.+)/.exec(flag)?.[1] ?? []);

/** Gives the URL that another of the user's files will have once it is compiled. */
type Link = (file: string) => string;

/** The files that would most likely mend an import that finds nothing. */
function awaitedFiles({ path, resolveDir }: OnResolveArgs): string[] {
  const stem = resolve(resolveDir, path).replace(/\.js$/, '');
  return path.startsWith('.') ? [stem, `${stem}.js`, `${stem}.ts`] : [];
}

/** Node could not load such a package, so it is compiled as the user's own files are, and given our copies. */
async function lacksOwnPackage(build: PluginBuild, entry: string): Promise<boolean> {
  const from = { kind: 'import-statement', resolveDir: dirname(entry), pluginData: resolveImport } as const;
  const found = await Promise.all(ownPackagesUsedBy(entry).map((name) => build.resolve(name, from)));
  return found.some(({ errors }) => errors.length > 0);
}

async function resolveImport(
  build: PluginBuild,
  args: OnResolveArgs,
  link: Link,
): Promise<OnResolveResult | undefined> {
  const { path: specifier, kind, resolveDir, importer, pluginData } = args;
  if (kind === 'entry-point' || pluginData === resolveImport || isBuiltin(specifier)) return undefined;
  const { path, errors } = await build.resolve(specifier, { kind, resolveDir, importer, pluginData: resolveImport });
  for (const file of errors.length > 0 ? awaitedFiles(args) : [path]) sourceFiles.emit('file', file);
  if (errors.length > 0) return OWN_PACKAGES.has(specifier) ? { path: specifier, namespace: OWN } : undefined;

  // Packages stay where they are, with their native addons and data files.
  const isBare = !specifier.startsWith('.') && !isAbsolute(specifier);
  const stays = isBare && !(await lacksOwnPackage(build, path));
  if (kind === 'require-call') return stays && JAVASCRIPT_FILE.test(path) ? { path, external: true } : undefined;
  if (stays && (JAVASCRIPT_FILE.test(path) || specifier.startsWith('@skep/'))) {
    return { path: pathToFileURL(path).href, external: true };
  }
  return kind === 'import-statement' && SOURCE_FILE.test(path) ? { path: link(path), external: true } : undefined;
}

/** By itself, esbuild would garble the strings of a file in another encoding, and would not know `.TS`. */
function readSource(path: string): OnLoadResult {
  const contents = readFileSync(path);
  const loader = extname(path)
    .toLowerCase()
    .replace(/^\.[cm]?/, '') as Loader;
  if (isUtf8(contents)) return { contents, loader };
  return { errors: [{ text: 'This is not valid UTF-8. Save it as UTF-8.', location: { file: path } }] };
}

function linker(link: Link): Plugin {
  return {
    name: 'skep',
    setup(build) {
      build.onResolve({ filter: /./ }, (args) => resolveImport(build, args, link));
      build.onLoad({ filter: SOURCE_FILE, namespace: 'file' }, ({ path }) => readSource(path));
      build.onLoad({ filter: /./, namespace: OWN }, ({ path }) => ({ contents: standInFor(path) }));
    },
  };
}

export function describeFailure({ errors: [{ text, location }] }: BuildFailure): string {
  if (!location || location.file === '<stdin>') return `${text}. Is it installed?`;
  if (location.line === 0) return `${location.file}: ${text}`;
  const column = Buffer.from(location.lineText).toString('utf8', 0, location.column).length + 1;
  return `${location.file}:${location.line}:${column}: ${text}`;
}

/** Compiles one file to an ES module that will lie at `outfile`. If `contents` are given, they stand for the file's. */
export async function compile(file: string, outfile: string, link: Link, contents?: string): Promise<string> {
  const [path, folder, url] = [file, dirname(file), pathToFileURL(file).href].map((text) => JSON.stringify(text));
  try {
    const { outputFiles } = await esbuild.build({
      ...(contents === undefined ? { entryPoints: [file] } : { stdin: { contents, resolveDir: dirname(file) } }),
      outfile,
      write: false,
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      conditions,
      sourcemap: 'inline',
      sourcesContent: false,
      logLevel: 'silent',
      plugins: [linker(link)],
      // The compiled file lies elsewhere, but must find what lies beside its source.
      define: {
        'import.meta.url': url,
        'import.meta.filename': path,
        'import.meta.dirname': folder,
        __filename: path,
        __dirname: folder,
      },
      banner: {
        js: `import { createRequire as __requireFrom } from 'node:module'; const require = __requireFrom(${url});`,
      },
    });
    return outputFiles[0].text;
  } catch (error) {
    throw error instanceof Error && 'errors' in error ? new SkepError(describeFailure(error as BuildFailure)) : error;
  }
}
