import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { Decimal, defineUdf, t } from '@skep/core';
import { expect, it } from 'vitest';
import { scene } from './scene.js';

const shout = defineUdf({ name: 'shout', args: [t.string], returns: t.string, evaluate: (text) => `${text}!` });

it('reads the whole of a warehouse of format version 1, and writes to it', async () => {
  const { open, path, write } = await scene();
  cpSync(join(import.meta.dirname, 'fixtures/version-1'), path('wh'), { recursive: true });
  write('hdfs/remote/part', 'far\n');
  const { run, rows, failure } = await open({
    database: 'shop',
    functions: { shout },
    mounts: { 'hdfs://nn': 'hdfs' },
  });

  expect((await rows('SHOW TABLES')).flat()).toEqual([
    'cities',
    'events',
    'loud',
    'notes',
    'quoted',
    'remote',
    'sales',
  ]);
  expect(await rows('SELECT * FROM cities')).toEqual([
    [1, '巴中'],
    [2, 'Oslo'],
  ]);
  expect(await rows('SELECT id, text, tags, cast(seen AS string), day FROM notes ORDER BY id')).toEqual([
    [1, 'a\nb\\N', new Map([['k', ['']]]), null, 'a/b'],
    [2, null, null, null, '__HIVE_DEFAULT_PARTITION__'],
    [3, 'none', null, '2024-01-31', 'mon'],
  ]);
  expect(await rows('SELECT id, price, cast(sold AS string) FROM sales')).toEqual([
    [9007199254740993n, Decimal.of('1.50'), '2024-01-31 07:00:00.123456789'],
  ]);
  expect(await rows('SELECT * FROM events, quoted, remote')).toEqual([[{ ok: true }, 'a,"b"', 'far']]);
  expect(await rows('SELECT * FROM loud')).toEqual([['巴中!'], ['Oslo!']]);

  expect(await failure("INSERT INTO notes (day) VALUES ('tue')")).toContain('NOT NULL');
  await run('CREATE EXTERNAL TABLE dropped (n int); INSERT INTO dropped VALUES (2)');
  expect(await rows('SELECT * FROM dropped')).toEqual([[1], [2]]);
});
