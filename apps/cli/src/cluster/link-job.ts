import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type Job, packStages } from '@skep/cluster';
import { SkepError } from '@skep/engine';
import type { BuildFailure, Plugin } from 'esbuild';
import { describeFailure, esbuild } from '../load/compile.js';
import { OWN_PACKAGES } from '../load/own-packages.js';

const RUNTIME = JSON.stringify(fileURLToPath(new URL('job.mjs', import.meta.url)));
const OWN = 'skep-own';

function nativeAddon(path: string): string {
  return `${path} is a native addon, which cannot be shipped to a cluster. Use JavaScript or WebAssembly in its place`;
}

/** A job has one copy of skep's packages, the CLI's, unless the user's project has its own. */
const linker: Plugin = {
  name: 'skep',
  setup(build) {
    build.onResolve({ filter: /^@skep\// }, async ({ path, kind, resolveDir, importer, pluginData }) => {
      if (pluginData === linker || !OWN_PACKAGES.has(path)) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, importer, pluginData: linker });
      return found.errors.length > 0 ? { path, namespace: OWN } : found;
    });
    build.onLoad({ filter: /./, namespace: OWN }, ({ path }) => ({
      resolveDir: process.cwd(),
      contents: `import { OWN_PACKAGES } from ${RUNTIME};
        export const { ${Object.keys(OWN_PACKAGES.get(path) ?? {})} } = OWN_PACKAGES.get(${JSON.stringify(path)});`,
    }));
    build.onLoad({ filter: /\.node$/ }, ({ path }) => ({ errors: [{ text: nativeAddon(path) }] }));
  },
};

function entrySource({ stages }: Job): string {
  const modules = new Set(
    stages.flatMap(({ functions }) => Array.from(functions.values(), ({ origin }) => origin.module)),
  );
  const loaders = [...modules]
    .filter((name) => !OWN_PACKAGES.has(name))
    .map((name) => `[${JSON.stringify(name)}, () => import(${JSON.stringify(name)})]`);
  return `import { OWN_PACKAGES, runJob } from ${RUNTIME};
    const modules = new Map([${loaders}]);
    await runJob('${packStages(stages)}', async (name) => OWN_PACKAGES.get(name) ?? modules.get(name)());`;
}

/** The text of job.mjs: the stages, the engine's operators, and the user's modules with all that they import. */
export async function linkJob(job: Job): Promise<string> {
  // Most addons are found by a search at run time, which no bundler sees. But the user's modules have been loaded.
  const addon = Object.keys(createRequire(import.meta.url).cache).find((path) => path.endsWith('.node'));
  if (addon !== undefined) throw new SkepError(`${nativeAddon(addon)}.`);
  try {
    const { outputFiles } = await esbuild.build({
      stdin: { contents: entrySource(job), resolveDir: process.cwd() },
      write: false,
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      minifyWhitespace: true,
      logLevel: 'silent',
      plugins: [linker],
      define: { __filename: 'import.meta.filename', __dirname: 'import.meta.dirname' },
      banner: {
        js: "import { createRequire as __requireFrom } from 'node:module'; const require = __requireFrom(import.meta.url);",
      },
    });
    return outputFiles[0].text;
  } catch (error) {
    throw error instanceof Error && 'errors' in error ? new SkepError(describeFailure(error as BuildFailure)) : error;
  }
}
