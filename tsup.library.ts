import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';

/** The source of each entry in the exports map of the package in the working directory. */
function exportedSources(): string[] {
  const entries: Record<string, string>[] = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports);
  return entries.flatMap((entry) => entry['@skep/source'] ?? []);
}

const SHARED: Options = { target: 'node20', clean: true, removeNodeProtocol: false };

/** The bundles that Node loads, with what is particular to a library's ES module and to its CommonJS. */
export function library(esm: Options = {}, cjs: Options = {}): Options[] {
  const bundled: Options = { ...SHARED, entry: exportedSources(), external: [/^#lazy\//] };
  return [
    { ...bundled, format: 'esm', outDir: 'dist/esm', ...esm },
    { ...bundled, format: 'cjs', shims: true, outDir: 'dist/cjs', ...cjs },
  ];
}

const IMPORT_FROM_CORE = /import \{([^}]*)\} from "@skep\/core";/g;

/** esbuild drops the unused members of a namespace only where it is imported as one, and not through an index. */
function importTypesAsNamespace(code: string): string {
  return code.replace(IMPORT_FROM_CORE, (statement, list: string) => {
    const names = list.split(',').map((name) => name.trim());
    if (!names.includes('t')) return statement;
    return `import { ${names.filter((name) => name !== 't').join(', ')} } from "@skep/core";\nimport * as t from "@skep/core/t";`;
  });
}

/** For the `module` condition, which only bundlers follow: they can drop an unused function only as a whole file. */
const UNBUNDLED: Options = {
  ...SHARED,
  entry: ['src/**/*.ts', '!src/**/*.test.ts', '!src/**/*.test-d.ts', '!src/**/*.d.ts'],
  format: 'esm',
  bundle: false,
  outDir: 'dist/module',
  plugins: [{ name: 'namespace', renderChunk: (code) => ({ code: importTypesAsNamespace(code) }) }],
};

export default [...library(), UNBUNDLED];
