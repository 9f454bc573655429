import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { namingOf } from '../src/new/naming.js';
import { printed, sandbox } from './sandbox.js';

// `pnpm test:install` goes on to install, build and test such packages.
describe('skep new', () => {
  it.each([
    ['udf', 'OSLO!\nOSLO!\n成都!\n'],
    ['udaf', 'Oslo\t18.0\n成都\t0.0\n'],
    ['udtf', 'gift\nsale\nsale\nnew\n'],
  ])('writes a %s that runs, and takes every package of ours from a file', (kind, rows) => {
    const { skep, read, folder } = sandbox();
    expect(skep('new', kind, 'mine').status).toBe(0);
    const args = ['--udf', 'mine/src/index.ts', '--table', 'sales=mine/sales.csv', '-f', 'mine/example.hql'];
    expect(skep(...args)).toEqual(printed(rows));
    const { dependencies, devDependencies } = JSON.parse(read('mine/package.json'));
    const own = Object.entries<string>({ ...dependencies, ...devDependencies }).filter(([name]) => /^@skep/.test(name));
    expect(own.map(([name]) => name)).toEqual(expect.arrayContaining(['@skep/core', '@skep/testing', '@skep/udf-url']));
    expect(own.filter(([, source]) => !existsSync(join(folder, 'mine', source.replace('file:', ''))))).toEqual([]);
  });

  it('leaves a folder with files in it alone', () => {
    const { skep, read } = sandbox({ 'mine/README.md': 'mine' });
    expect(skep('new', 'udf', 'mine').stderr).toBe('error: mine already holds files. Choose another name.\n');
    expect(read('mine/README.md')).toBe('mine');
  });

  it('spells the name for SQL, TypeScript and npm', () => {
    for (const name of ['geoMean', 'geo-mean', 'GEO_MEAN']) {
      expect(namingOf(name)).toEqual({ sql: 'geo_mean', variable: 'geoMean', npm: 'geo-mean' });
    }
    expect(namingOf('test').variable).toBe('testFunction');
    for (const name of ['../x', "a'b", '1st', 'select']) expect(() => namingOf(name)).toThrow(name);
  });
});
