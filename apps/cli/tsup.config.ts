import { defineConfig } from 'tsup';
import { bundledLicenses } from '../../scripts/src/licenses.js';

export default defineConfig({
  entry: ['src/skep.ts', 'src/worker.ts', 'src/job.ts'],
  format: 'esm',
  target: 'node20',
  // What is imported dynamically becomes a chunk, and costs a run nothing until it is needed.
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  external: ['esbuild'],
  esbuildPlugins: [bundledLicenses],
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  esbuildOptions(options) {
    options.conditions = ['@skep/source'];
    options.minifyWhitespace = true;
  },
});
