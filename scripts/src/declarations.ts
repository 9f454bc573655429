// Writes every library's dist/types. One program for all of them is far quicker than one each.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { LIBRARIES, ROOT } from './packages.js';

const PACKAGES = join(ROOT, 'packages');

/** TypeScript offers to put each file beside its source. */
function write(besideSource: string, text: string): void {
  const [name, _src, ...rest] = relative(PACKAGES, besideSource).split(sep);
  const path = join(PACKAGES, name, 'dist/types', ...rest);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  // Those who `require` the package need a CommonJS twin of each file.
  writeFileSync(path.replace(/\.d\.ts$/, '.d.cts'), text.replace(/(['"]\.\.?\/[^'"]*)\.js(?=['"])/g, '$1.cjs'));
}

const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
// `pnpm typecheck` does the checking.
const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT, emitting);
const isPublished = (file: string): boolean =>
  LIBRARIES.some((folder) => !relative(folder, file).startsWith('..')) && !file.endsWith('.test-d.ts');

for (const folder of LIBRARIES) rmSync(join(folder, 'dist/types'), { recursive: true, force: true });
const { diagnostics } = ts.createProgram(fileNames.filter(isPublished), options).emit(undefined, write);
if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
