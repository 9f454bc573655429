// The marks on samples are described in docs/contributing.md.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { afterAll, describe, expect, test } from 'vitest';
import { LIBRARIES, ROOT } from '../src/packages.js';
import { commandsOf, samplesOf } from '../src/samples.js';

const project = mkdtempSync(join(tmpdir(), 'skep-docs-'));
afterAll(() => rmSync(project, { recursive: true }));

function place(path, make) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  make(join(project, path));
}

// The samples see the built packages, as in a project that has installed them.
const link = (path, target) => place(`node_modules/${path}`, (at) => symlinkSync(target, at));
for (const folder of LIBRARIES) link(`@skep/${basename(folder)}`, folder);
for (const name of ['@types/node', 'tsx', 'vitest']) link(name, join(ROOT, 'node_modules', name));
link('.bin/skep', join(ROOT, 'apps/cli/dist/skep.js'));
writeFileSync(join(project, 'package.json'), '{ "type": "module" }');

function shell(command, cwd) {
  const PATH = [join(project, 'node_modules/.bin'), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, TZ: 'UTC', NO_COLOR: '1' };
  const { status, stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], { cwd, env, encoding: 'utf8' });
  return { status, output: stdout.trimEnd() };
}

const pagesIn = (folder, pattern) =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => relative(ROOT, join(folder, name)));

const pages = [
  ...[ROOT, ...LIBRARIES, join(ROOT, 'apps/cli')].flatMap((folder) => pagesIn(folder, /^README.*\.md$/)),
  ...pagesIn(join(ROOT, 'docs'), /\.md$/),
].map((page) => {
  const samples = samplesOf(readFileSync(join(ROOT, page), 'utf8')).filter(({ marks }) => !marks.includes('fragment'));
  const files = samples
    .filter(({ file, language }) => file !== undefined || language === 'ts')
    .map((sample) => ({ ...sample, name: sample.file ?? `line-${sample.line}.ts` }));
  for (const { name, text } of files) place(join(page, name), (at) => writeFileSync(at, text, { flag: 'wx' }));
  const programs = files.filter(({ file }) => file === undefined || file.endsWith('.test.ts'));
  return { page, files, programs, transcripts: samples.filter(({ marks }) => marks.includes('run')) };
});

test('every TypeScript sample type-checks', () => {
  const paths = pages.flatMap(({ page, files }) => files.map(({ name }) => join(project, page, name)));
  const settings = { strict: true, target: 'es2023', lib: ['es2023'], module: 'nodenext', skipLibCheck: true };
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...settings,
      noEmit: true,
      allowImportingTsExtensions: true,
      types: ['node'],
      typeRoots: ['node_modules/@types'],
    },
    project,
  );
  const program = ts.createProgram(
    paths.filter((path) => path.endsWith('.ts')),
    options,
  );
  expect(program.getRootFileNames()).not.toEqual([]);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost(options))).toBe('');
});

const runnable = pages.filter(({ programs, transcripts }) => programs.length + transcripts.length > 0);

describe.each(runnable)('$page', (contents) => {
  const folder = join(project, contents.page);
  mkdirSync(folder, { recursive: true });

  test.each(contents.programs)('$name runs', ({ name }) => {
    const { status, output } = shell(
      `${name.endsWith('.test.ts') ? 'vitest run' : 'node --import tsx'} ${name}`,
      folder,
    );
    expect(status, output).toBe(0);
  });

  test.each(contents.transcripts)('the commands at line $line print what is shown', ({ text }) => {
    const shown = commandsOf(text);
    expect(shown).not.toEqual([]);
    expect(shown.map(({ command }) => ({ command, output: shell(command, folder).output }))).toEqual(shown);
  });
});
