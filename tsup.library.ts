import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

/** The source of each entry in the exports map of the package in the working directory. */
function exportedSources(): string[] {
  const entries: Record<string, string>[] = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports);
  return entries.flatMap((entry) => entry['@skep/source'] ?? []);
}

/** How a library's code is built, with what is particular to its ES modules and to its CommonJS. */
export function library(esm: Options = {}, cjs: Options = {}): Options[] {
  const shared: Options = { target: 'node20', clean: true, removeNodeProtocol: false };
  return [
    // One output file a source file: a bundler can drop an unused function only as a whole module.
    {
      ...shared,
      entry: ['src/**/*.ts', '!src/**/*.test.ts', '!src/**/*.test-d.ts', '!src/**/*.d.ts'],
      format: 'esm',
      bundle: false,
      outDir: 'dist/esm',
      ...esm,
    },
    {
      ...shared,
      entry: exportedSources(),
      format: 'cjs',
      external: [/^#lazy\//],
      shims: true,
      outDir: 'dist/cjs',
      ...cjs,
    },
  ];
}

export default library();
