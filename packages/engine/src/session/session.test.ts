import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtins } from '@skep/builtins';
import { defineUdf, t } from '@skep/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { type EngineOptions, openEngine } from '../index.js';

const constant = (name: string, value: string) =>
  defineUdf({ name, args: [], returns: t.string, evaluate: () => value });

const MODULES = {
  first: { 'a.Pi': constant('pi', 'first'), other: constant('other', 'other') },
  second: { pi: constant('pi', 'second') },
};

function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'skep-session-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Every cell that a script gives, in order. */
async function cells(script: string, options: EngineOptions = {}) {
  const engine = await openEngine({ builtins, loadModule: async (name) => MODULES[name], ...options });
  try {
    return (await engine.run(script)).flatMap(({ rows }) => rows.flatMap((row) => Object.values(row)));
  } finally {
    engine.close();
  }
}

describe('SET', () => {
  it("keeps Hive's namespaces apart", async () => {
    const script = "set x = 1; set hivevar:x=2; set system:x=3; select '${hiveconf:x}${x}${system:x}'; set x; set y";
    expect(await cells(script)).toEqual(['123', 'x=1', 'y is undefined']);
  });

  it('lists what was set, and nothing of the environment', async () => {
    expect(await cells('set b=1; set hivevar:a=2; set')).toEqual(['b=1', 'hivevar:a=2']);
  });

  it('resets settings to how the session began, and keeps variables', async () => {
    const script = 'set a=2; set b=2; set c=2; set hivevar:v=2; reset b; set; reset; set';
    expect(await cells(script, { settings: { a: 1 } })).toEqual(['a=2', 'c=2', 'hivevar:v=2', 'a=1', 'hivevar:v=2']);
  });

  it.each([
    ['set hive.local.time.zone=Asia/Shanghai; select from_unixtime(0)', '1970-01-01 08:00:00'],
    ["set time zone 'GMT-01:00'; select from_unixtime(0)", '1969-12-31 23:00:00'],
    ["set hive.variable.substitute=FALSE; select '${x}'", '${x}'],
    ['set hive.support.quoted.identifiers=standard; select "a" from (select 1 as a) t', 1],
    ['set hive.groupby.orderby.position.alias=true; select a from (select 5 as a) t group by 1', 5],
    ['set mapred.reduce.tasks=many; select 1', 1],
  ])('honours %s', async (script, expected) => {
    expect(await cells(script)).toEqual([expected]);
  });

  it.each([
    ['set hive.cli.print.header=yes', 'hive.cli.print.header cannot be "yes". Choose from false, true.'],
    ['set hive.local.time.zone=Mars/Olympus', 'Unknown time zone "Mars/Olympus".'],
    ['set hive.compat=latest', 'hive.compat=latest changes results in Hive, and is not supported.'],
    ['set env:HOME=/', 'cannot be set by a script'],
    ['set mapred.job.name=daily\nselect 1', 'Is a semicolon missing?'],
  ])('refuses %s', async (script, message) => {
    await expect(cells(script)).rejects.toThrow(message);
  });
});

describe('functions', () => {
  it('prefers CREATE FUNCTION to a module, and a module to a built-in', async () => {
    const steps = [
      'add jar first',
      "create temporary function pi as 'other'",
      'drop temporary function pi',
      'delete jar first',
    ];
    expect(await cells(steps.map((step) => `${step}; select pi();`).join(''))).toEqual([
      'first',
      'other',
      'first',
      Math.PI,
    ]);
  });

  it('refuses two modules that define one name differently', async () => {
    await expect(cells('add jars first second')).rejects.toThrow('named "pi", in first and in second');
  });

  it('never guesses an export, and shows the line to write', async () => {
    await expect(cells("add jar first; create temporary function f as 'a.pi'")).rejects.toThrow(
      "export { yourFunction as 'a.pi' } from",
    );
  });

  it('keeps a permanent function by its export, and loads no code for it', async () => {
    const warehouse = folderWith();
    await cells("create function f as 'a.Pi' using jar 'first'", { warehouse });
    expect(await cells('select f(), default.f()', { warehouse, modules: ['first'] })).toEqual(['first', 'first']);
    await expect(cells('select f()', { warehouse })).rejects.toThrow("exports a function as 'a.Pi'");
    await expect(cells('drop function f; select f()', { warehouse })).rejects.toThrow('Unknown function');
  });

  it('gives a function the files of ADD FILE', async () => {
    const word = defineUdf({
      name: 'word',
      args: [],
      returns: t.binary,
      setup:
        ({ context }) =>
        () =>
          context.readFile('w.txt'),
    });
    const options = { functions: [word], workingDirectory: folderWith({ 'w.txt': 'hi' }) };
    expect(await cells('add file w.txt; select string(word()); delete files; list files', options)).toEqual(['hi']);
    await expect(cells('add file gone.txt', options)).rejects.toThrow('Cannot read gone.txt');
  });

  it('expands macros, and checks them when they are made', async () => {
    expect(await cells("create temporary macro inc(x int) x + 1; select inc('2')")).toEqual([3]);
    await expect(cells('create temporary macro m() y')).rejects.toMatchObject({ column: 28 });
  });

  it('shows and describes functions', async () => {
    expect(await cells("show functions like 'xpath_d%|row_n*'")).toEqual(['row_number', 'xpath_double']);
    expect(await cells('add jar first; describe function other')).toEqual(['other(): string']);
    expect(await cells('desc function nope')).toEqual(["Function 'nope' does not exist."]);
    expect(await cells('describe function extended ucase')).toContain('Synonyms: upper');
  });

  it('describes every function that it shows', async () => {
    const names = await cells('show functions');
    const lines = await cells(names.map((name) => `describe function extended \`${name}\`;`).join(''));
    expect(lines.filter((line) => /^Function .* does not exist/.test(line))).toEqual([]);
  });
});

it('sends a notice once a statement', async () => {
  const notices = [];
  await cells('add jars a.jar a.jar; add jar a.jar; set hive.cli.print.heder=true', {
    onNotice: (text) => notices.push(text),
  });
  expect(notices).toEqual([
    'a.jar is Java, so nothing was loaded from it.',
    'a.jar is Java, so nothing was loaded from it.',
    'The setting hive.cli.print.heder has no effect. Did you mean hive.cli.print.header?',
  ]);
});

describe('SOURCE', () => {
  it('runs a file in the same session, and blames that file', async () => {
    const workingDirectory = folderWith({ 'a.hql': 'set hivevar:n=2; select 1', 'bad.hql': '\nselect nope' });
    expect(await cells('source a.hql; select ${n}', { workingDirectory })).toEqual([1, 2]);
    await expect(cells('source bad.hql', { workingDirectory })).rejects.toMatchObject({
      line: 2,
      at: { source: { name: 'bad.hql' } },
    });
  });

  it('refuses a cycle, and a chain past the limit', async () => {
    const chain = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`f${i}`, `source f${i + 1}`]));
    const workingDirectory = folderWith({ a: 'source b', b: 'source a', ...chain });
    await expect(cells('source a', { workingDirectory })).rejects.toThrow('a sources itself');
    await expect(cells('source f0', { workingDirectory })).rejects.toThrow('limit of 32');
  });
});

it('ends at QUIT or EXIT, in a sourced file too', async () => {
  const workingDirectory = folderWith({ 'part.hql': 'select 2; EXIT; select 3;' });
  expect(await cells('select 1; quit; select 2')).toEqual([1]);
  expect(await cells('select 1; source part.hql; select 4', { workingDirectory })).toEqual([1, 2]);
});
