import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { printed, sandbox } from './sandbox.js';

afterEach(() => vi.unstubAllEnvs());

describe('--table', () => {
  it('joins files of several kinds, with options after the path', () => {
    const { skep } = sandbox({
      'sales/1.csv.gz': gzipSync('id,n\n007,1\n'),
      'sales/2.csv': 'id,n\n007,2\n',
      'city,v=1.txt': Buffer.from('007,\xb0\xcd\xd6\xd0\n', 'latin1'),
    });
    const tables = ['--table', 's=sales/*', '--table', 'c=city,v=1.txt,delimiter=,,encoding=GBK,header=false'];
    const sql = 'select id, c.`_c1`, sum(n) from s join c on id = c.`_c0` group by id, c.`_c1`';
    expect(skep(...tables, '-e', sql)).toEqual(printed('007\t巴中\t3\n'));
  });

  it('reads stdin, and keeps no copy of it', () => {
    const { pipe, folder } = sandbox();
    const temporary = join(folder, 'tmp');
    mkdirSync(temporary);
    vi.stubEnv('TMPDIR', temporary);
    const { stdout } = pipe('[{"id":9007199254740993}]', '--table', 't=-', '-e', 'describe t; select * from t');
    expect(stdout).toMatch(/^id\s+bigint\s+9007199254740993\n$/);
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('refuses an unclosed quote full of doubled quotes, in little memory', { timeout: 60_000 }, () => {
    const lines = gzipSync(`${'巴""'.repeat(300)}\n`.repeat(5000));
    const { skep } = sandbox({ 'a.csv.gz': Buffer.concat([gzipSync('a,b\n1,"up\n'), ...Array(500).fill(lines)]) });
    vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=256');
    const { stderr } = skep('--table', 't=a.csv.gz', '-e', 'select 1');
    expect(stderr).toContain('a.csv.gz line 2: a quote is not closed within the limit of 64 MiB.');
  });

  it('shows where an option goes when a file needs one', () => {
    const { stderr } = sandbox({ 'a.csv': 'a,b;c\n1,2;3\n' }).skep('--table', 't=a.csv', '-e', 'select 1');
    expect(stderr).toContain('option delimiter. Options follow the path: --table t=a.csv,OPTION=VALUE');
  });
});
