import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';
import { bundledLicenses } from '../../scripts/src/licenses.js';

const SHARED: Options = { target: 'node20', removeNodeProtocol: false, external: ['esbuild'] };

/** Makes the bundle what skep.js expects: one function, in ASCII, that ends in a hash of itself. */
function asLaunchable(bundle: string): string {
  // esbuild has escaped all but the characters in regular expressions.
  const body = bundle.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const hash = createHash('sha256').update(body).digest('hex').slice(0, 16);
  return `(function (module, require, launcherUrl) {${body}\n}) // ${hash}`;
}

export default defineConfig(({ outDir = 'dist' }) => {
  rmSync(outDir, { recursive: true, force: true });
  mkdirSync(outDir);
  writeFileSync(join(outDir, 'package.json'), '{ "type": "commonjs" }\n');
  return [
    {
      ...SHARED,
      // CommonJS, because starting Node's loader of ES modules takes a third as long as Node itself.
      entry: ['src/skep.ts'],
      format: 'cjs',
      outExtension: () => ({ js: '.js' }),
    },
    {
      ...SHARED,
      entry: ['src/start.ts'],
      format: 'cjs',
      esbuildPlugins: [bundledLicenses],
      plugins: [{ name: 'launchable', renderChunk: (code) => ({ code: asLaunchable(code) }) }],
      define: { 'import.meta.url': 'launcherUrl' },
      esbuildOptions(options) {
        // What is imported dynamically is still run only when it is needed.
        options.supported = { 'dynamic-import': false };
        options.conditions = ['@skep/source'];
        options.minifyWhitespace = true;
      },
    },
    {
      ...SHARED,
      entry: ['src/job.ts'],
      format: 'esm',
      outExtension: () => ({ js: '.mjs' }),
      splitting: false,
      // Bundled CommonJS packages require Node's own modules.
      banner: {
        js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
      },
      esbuildOptions(options) {
        options.conditions = ['@skep/source'];
        options.minifyWhitespace = true;
      },
    },
  ];
});
