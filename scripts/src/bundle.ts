import { build, type Format, type Plugin } from 'esbuild';
import { folderOf } from './packages.js';

export interface Bundle {
  readonly code: string;
  /** The files of which some code is left in it. */
  readonly files: readonly string[];
}

/** Makes each module into a bundle of its own for a browser, from the built packages, as a user's bundler would. */
export async function bundleEach(modules: readonly string[], format: Format = 'esm'): Promise<Bundle[]> {
  const resolveDir = folderOf('@skep/builtins');
  const fromMemory: Plugin = {
    name: 'modules',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\d+$/ }, ({ path }) => ({ path, namespace: 'module' }));
      onLoad({ filter: /./, namespace: 'module' }, ({ path }) => ({ contents: modules[Number(path)], resolveDir }));
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: modules.map((_, i) => ({ in: String(i), out: String(i) })),
    plugins: [fromMemory],
    bundle: true,
    minify: true,
    platform: 'browser',
    format,
    outdir: '.',
    write: false,
    metafile: true,
  });
  return outputFiles.map(({ text }, i) => ({
    code: text,
    files: Object.entries(metafile.outputs[`${i}.js`].inputs).flatMap(([file, use]) => (use.bytesInOutput ? file : [])),
  }));
}
