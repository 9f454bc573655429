import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { afterAll, describe, expect, test } from 'vitest';
import { LIBRARIES, ROOT } from '../src/packages.js';
import { Project } from './project.js';

const scratch = mkdtempSync(join(tmpdir(), 'skep-install-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const packed = join(scratch, 'packed');
const libraries = LIBRARIES.map((folder) => basename(folder));
const published = [...libraries, 'cli'];
const filters = published.map((name) => `--filter=@skep/${name}`);
execFileSync('pnpm', [...filters, 'pack', '--pack-destination', packed], { cwd: ROOT });

const tarball = (name) =>
  join(
    packed,
    readdirSync(packed).find((file) => new RegExp(`^skep-${name}-\\d`).test(file)),
  );

const fromTarballs = (...names) => Object.fromEntries(names.map((name) => [`@skep/${name}`, `file:${tarball(name)}`]));

const THIRD_PARTY = { 'skep-test-functions': 'file:third-party', ...fromTarballs('core') };
const JOB_OUTPUT = 'BLOG\t20000\t105d\nSHOP\t40000\t7e0e\ntrue\n';

function projectWithJob(name) {
  const project = new Project(join(scratch, name));
  project.copyFixture('job');
  project.copyFixture('third-party', 'third-party');
  project.write('hits.txt', 'GET /shop/tea HTTP/1.1\nGET /blog/1 HTTP/1.1\nGET /shop/ HTTP/1.1\n'.repeat(20_000));
  return project;
}

/** Type-checks a fixture as an ES module and as CommonJS, and gives what each prints. */
async function runBothWays(project, name, ...flags) {
  project.copyFixture('consumer');
  for (const extension of ['mts', 'cts']) project.write(`${name}.${extension}`, project.read(`${name}.ts`));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const options = ['--strict', '--target', 'es2023', '--module', 'node16', ...flags];
  await project.run('node', tsc, ...options, `${name}.mts`, `${name}.cts`);
  // Node before 20.19 cannot require an ES module, so no package may count on it.
  const commonJs = process.features.require_module ? ['--no-experimental-require-module'] : [];
  return [await project.run('node', `${name}.mjs`), await project.run('node', ...commonJs, `${name}.cjs`)];
}

async function expectWorkingCli(name, dependency) {
  const project = projectWithJob(name);
  await project.install({ ...dependency, ...THIRD_PARTY });
  const loneFile = join(scratch, `${name}-section.ts`);
  renameSync(join(project.folder, 'section.ts'), loneFile);
  const skep = join(project.folder, 'node_modules/.bin/skep');
  const functions = ['--udf', loneFile, '--udf', 'skep-test-functions'];
  const threads = ['--threads', '2', '--hiveconf', 'skep.thread.min.bytes=1'];
  expect(await project.run(skep, ...functions, ...threads, '-f', 'job.hql')).toBe(JOB_OUTPUT);

  await project.run(skep, 'bundle', '--target', 'spark', '--out', 'bundle', ...functions, '-f', 'cluster.hql');
  expect(readdirSync(join(project.folder, 'bundle'))).toContain('job.mjs');

  await project.run(skep, 'new', 'udaf', 'spread');
  const created = new Project(join(project.folder, 'spread'));
  await created.run('npm', 'install');
  expect(await created.run('npm', 'test')).toMatch(/pass 2\n/);
  expect(await created.run('npm', 'start', '--silent')).toBe('Oslo\t18.0\n成都\t0.0\n');

  await created.run('npm', 'pack');
  const user = new Project(join(scratch, `${name}-user`));
  await user.install({ spread: `file:${join(created.folder, 'spread-0.1.0.tgz')}` });
  expect(await user.run(skep, '--udf', 'spread', '-e', 'select spread(1)')).toBe('0.0\n');
}

describe.concurrent('outside the checkout', () => {
  // It installs the last commit, and not the working tree.
  test('a git URL gives a skep that runs a job', () =>
    expectWorkingCli('git', { 'skep-monorepo': `git+${pathToFileURL(ROOT)}` }));

  test('the packed CLI runs a job', () => expectWorkingCli('cli', fromTarballs('cli')));

  test('one collection works with core alone, from ESM, CommonJS and TypeScript', async () => {
    const project = new Project(join(scratch, 'collection'));
    await project.install(fromTarballs('core', 'udf-url'));
    expect(readdirSync(join(project.folder, 'node_modules/@skep'))).toEqual(['core', 'udf-url']);
    const output = 'green tea example.co.uk 2024-02-29\n';
    expect(await runBothWays(project, 'one-function')).toEqual([output, output]);
  });

  test('the library runs a job on threads, from ESM and CommonJS', async () => {
    const project = projectWithJob('library');
    await project.install({ ...fromTarballs(...libraries), ...THIRD_PARTY, '@types/node': '20' });
    expect(existsSync(join(project.folder, 'node_modules/node-sql-parser'))).toBe(false);
    project.write('section.mts', project.read('section.ts'));
    expect(await runBothWays(project, 'library', '--skipLibCheck', 'section.mts')).toEqual([JOB_OUTPUT, JOB_OUTPUT]);
  });

  test.each(published)('@skep/%s is fit to publish', async (name) => {
    const bytes = new Uint8Array(readFileSync(tarball(name)));
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
    expect(JSON.stringify(pkg)).not.toMatch(/@skep\/source|workspace:/);

    const contents = createPackageFromTarballData(bytes);
    for (const file of ['README.md', 'LICENSE']) {
      expect(contents.fileExists(`/node_modules/@skep/${name}/${file}`), file).toBe(true);
    }
    if (name === 'cli') return;
    expect(pkg.sideEffects).toBe(false);
    // Worker threads are started from a path, and only a bundler follows ./t, so neither has types.
    const { types, problems } = await checkPackage(contents, { excludeEntrypoints: ['./t', './worker'] });
    expect({ types, problems }).toEqual({ types: { kind: 'included' }, problems: [] });
  });
});
