import { builtins } from '@skep/builtins';
import { Decimal, defineUdf, t, typeName } from '@skep/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type EngineOptions, openEngine, SkepError } from '../index.js';

async function open(options: EngineOptions = {}) {
  const engine = await openEngine({ builtins, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

describe('tables from objects', () => {
  it('infers types, with names in any case and properties missing', async () => {
    const engine = await open();
    engine.addRows('People', [
      { Id: 1, home: { zipCode: '007' } },
      { Id: 2.5, tags: ['a'] },
    ]);
    const { columns, rows } = await engine.query('select id, home.zipCode, tags from people');
    expect(columns.map(({ type }) => typeName(type))).toEqual(['double', 'string', 'array<string>']);
    expect(rows).toEqual([
      { id: 1, zipcode: '007', tags: null },
      { id: 2.5, zipcode: null, tags: ['a'] },
    ]);
  });

  it('converts to stated types', async () => {
    const engine = await open();
    engine.addRows('t', [{ id: 1, price: '1.5', ignored: true }], { id: 'bigint', price: 'decimal(5,2)' });
    expect((await engine.query('select * from t')).rows).toEqual([{ id: 1n, price: Decimal.of('1.50') }]);
  });

  it("reads a Date as the time in the session's zone", async () => {
    const engine = await open({ settings: { 'hive.local.time.zone': 'Asia/Shanghai' } });
    engine.addRows('t', [{ at: new Date(0) }]);
    const { rows } = await engine.query('select string(at) as text, at = ? as same from t', [new Date(0)]);
    expect(rows).toEqual([{ text: '1970-01-01 08:00:00', same: true }]);
  });

  it('shares no object with its caller', async () => {
    const engine = await open();
    const tags = ['a'];
    engine.addRows('t', [{ tags }]);
    tags.push('b');
    (await engine.query<{ tags: string[] }>('select tags from t')).rows[0].tags.push('c');
    expect((await engine.query('select tags from t')).rows).toEqual([{ tags: ['a'] }]);
  });

  it.each([
    [[{ n: 1 }, { n: 2.5 }], { n: 'int' }, /^Row 2 of t, column n: .*2\.5/],
    [[{ n: 1 }, { n: [1] }], undefined, /^Column n of t: No Hive type holds both/],
    [[{ n: 1, N: 2 }], undefined, /cannot tell some of these apart: n, N/],
    [[{ n: new Date(Number.NaN) }], undefined, /invalid Date/],
    [[], { n: 'strng' }, /Did you mean STRING\?/],
    [[], undefined, /has no columns/],
  ])('refuses %j as %j', async (rows, columns, message) => {
    const engine = await open();
    expect(() => engine.addRows('t', rows, columns)).toThrow(message);
  });
});

describe('queries', () => {
  it('binds parameters as values, never as SQL', async () => {
    const engine = await open();
    const text = "'; drop table t; ${x}";
    expect((await engine.query('select ? as a, ? + 1 as b', [text, 2n])).rows).toEqual([{ a: text, b: 3n }]);
    expect((await engine.query('select :minAge as a', { minAge: 18 })).rows).toEqual([{ a: 18 }]);
    await expect(engine.query('select ?', [undefined])).rejects.toThrow('Pass null for NULL');
  });

  it('gives every column its own key', async () => {
    const { rows } = await (await open()).query('select 1 as a, 2 as a, 3 as a_1, array(4) as `__proto__`');
    expect(JSON.stringify(rows)).toBe('[{"a":1,"a_2":2,"a_1":3,"__proto__":[4]}]');
  });

  it('streams rows, and can be broken off', async () => {
    const engine = await open();
    const stream = await engine.stream('select explode(array(1, 2, 3)) as n');
    const seen = [];
    for await (const { n } of stream) if (seen.push(n) === 2) break;
    expect([stream.columns[0].name, seen]).toEqual(['n', [1, 2]]);
  });

  it('lets callers overlap', async () => {
    const engine = await open();
    await engine.run('create table t (n int)');
    await Promise.all([1, 2, 3].map((n) => engine.query('insert into t select ?', [n])));
    expect((await engine.query('select sum(n) as total from t')).rows).toEqual([{ total: 6n }]);
  });

  it('has only the functions that it was given', async () => {
    const twice = defineUdf({ name: 'twice', args: [t.int], returns: t.int, evaluate: (n) => 2 * n });
    const engine = await open({ builtins: [], functions: [twice] });
    expect((await engine.query('select twice(4) as n')).rows).toEqual([{ n: 8 }]);
    await expect(engine.query("select soundex('a')")).rejects.toThrow('Unknown function');
  });

  it('throws errors with a line and a column', async () => {
    const error = await (await open()).run('select 1;\n  select nope').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SkepError);
    expect([error.line, error.column]).toEqual([2, 10]);
  });

  it('takes one statement where one result is expected, and none after close', async () => {
    const engine = await open();
    await expect(engine.query('select 1; select 2')).rejects.toThrow('exactly one statement');
    engine.close();
    await expect(engine.query('select 1')).rejects.toThrow('has been closed');
  });
});

it("checks against the session's tables, and leaves the session as it was", async () => {
  const engine = await open();
  engine.addRows('given', [{ a: 1 }]);
  await engine.run('create table made (b int); create temporary table brief (c int)');
  const errors = await engine.check(
    'select a, b, c from given, made, brief; drop table made; set x=1;\nselect * from made',
  );
  expect(errors.map(({ line }) => line)).toEqual([2]);
  expect([(await engine.query('select * from made')).rows, engine.setting('x')]).toEqual([[], undefined]);
});
