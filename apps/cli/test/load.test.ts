import { expect, it } from 'vitest';
import { printed, sandbox, udfModule } from './sandbox.js';

const shout = udfModule('shout', "return x + '!';");

it('loads a lone TypeScript file by flag or by ADD JAR', () => {
  const { skep } = sandbox({ 'my dir/mine.ts': shout });
  expect(skep('--udf', 'my dir/mine.ts', '-e', "select shout('a')")).toEqual(printed('a!\n'));
  expect(skep('-e', "add jar './my dir/mine.ts'; select shout('a')")).toEqual(printed('a!\n'));
});

it('loads a file whose extension is in capitals', () => {
  expect(sandbox({ 'MINE.TS': shout }).skep('--udf', 'MINE.TS', '-e', "select shout('a')")).toEqual(printed('a!\n'));
});

it('says that a folder is no module', () => {
  expect(sandbox({ 'mine/index.ts': shout }).skep('--udf', './mine', '-e', 'select 1').stderr).toBe(
    'error: Cannot load ./mine: it is a folder. Name a .ts or .js file, or an npm package.\n',
  );
});

it('follows imports of sources, JSON and packages, and finds files beside the source', () => {
  const prelude = `
    import { readFileSync } from 'node:fs';
    import { upper } from '@skep/udf-string';
    import dependency from 'dependency';
    import { helper } from './helper.js';
    import data from './data.json';
    const beside = await Promise.resolve(readFileSync(new URL('word.txt', import.meta.url), 'utf8'));`;
  const { skep } = sandbox({
    'src/f.ts': udfModule('f', 'return [upper(x), helper, data.word, beside, dependency].join();', prelude),
    'src/helper.ts': "export const helper: string = 'b';",
    'src/data.json': '{"word": "c"}',
    'src/word.txt': 'd',
    'node_modules/dependency/index.js': "module.exports = 'e';",
  });
  expect(skep('--udf', 'src/f.ts', '-e', "select f('a')")).toEqual(printed('A,b,c,d,e\n'));
});

it('loads CommonJS', () => {
  const source = `const { defineUdf, t } = require('@skep/core');
    exports.one = defineUdf({ name: 'one', args: [], returns: t.int, evaluate: () => 1 });`;
  expect(sandbox({ 'f.cjs': source }).skep('--udf', 'f.cjs', '-e', 'select one()')).toEqual(printed('1\n'));
});

it('loads a package by name', () => {
  const { skep } = sandbox({
    'node_modules/answers/package.json': '{"type": "module", "exports": "./index.js"}',
    'node_modules/answers/index.js': `export const answer = Object.assign(() => {}, { definition: {
      kind: 'udf', name: 'answer', aliases: [],
      bind: () => ({ parameters: [], nullable: [], padding: [], returns: { kind: 'int' }, instantiate: () => () => 42 }),
    } });`,
  });
  expect(skep('--udf', 'answers', '-e', 'select answer()')).toEqual(printed('42\n'));
});

it('lends its own core to packages that were installed without one', () => {
  const module = (name: string) => udfModule(name, 'return x + x;').replace(': string', '');
  const { skep } = sandbox({
    'node_modules/direct/package.json': '{"name": "direct", "type": "module", "exports": "./index.js"}',
    'node_modules/direct/index.js': module('direct'),
    'node_modules/peer/package.json':
      '{"name": "peer", "type": "module", "exports": "./lib/index.js", "peerDependencies": {"@skep/core": "*"}}',
    'node_modules/peer/lib/index.js': "export * from './peer.js';",
    'node_modules/peer/lib/peer.js': module('peer'),
  });
  expect(skep('--udf', 'direct', '--udf', 'peer', '-e', "select direct(peer('a'))")).toEqual(printed('aaaa\n'));
});

it('takes a function that two modules share for one function', () => {
  const { skep } = sandbox({ 'mine.ts': shout, 'classes.ts': "export { shout as 'a.Shout' } from './mine';" });
  const sql = "add jar mine.ts; create temporary function s as 'a.Shout'; select s(shout('a'))";
  expect(skep('--udf', 'classes.ts', '-e', sql)).toEqual(printed('a!!\n'));
});

it('sends what a function logs to stderr, and does not wait for its timers', () => {
  const { skep } = sandbox({ 'f.ts': udfModule('f', "console.log('saw', x); setInterval(() => {}, 99); return x;") });
  expect(skep('--udf', 'f.ts', '-e', "select f('a')")).toEqual({ status: 0, stdout: 'a\n', stderr: 'saw a\n' });
});

it("reports a throw with the arguments and the line in the user's file", () => {
  const { skep } = sandbox({ 'f.ts': udfModule('f', "throw new Error('no good');") });
  expect(skep('--udf', 'f.ts', '-e', "select f('a')")).toEqual({
    status: 1,
    stdout: '',
    stderr: "-e:1:8: error: f('a') failed: no good\n  1 | select f('a')\n    |        ^^^^^^\n  thrown at f.ts:5:11\n",
  });
});

it.each([
  ['export const = 1;', /f.ts:1:14: Expected identifier/],
  ["import './gone.js';", /f.ts:1:8: Could not resolve ".\/gone.js"/],
  ["\nthrow new Error('at load');", /at load\n {2}thrown at f.ts:2:7\n$/],
  ['export const x = 1;', /exports no function/],
  ['await new Promise(() => {}); export {};', /never settles/],
])('explains why it cannot load %j', (source, message) => {
  const result = sandbox({ 'f.ts': source }).skep('--udf', 'f.ts', '-e', 'select 1');
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

it('tells a missing file from a missing package', () => {
  const { skep } = sandbox();
  expect(skep('--udf', 'gone.ts', '-e', '').stderr).toContain('there is no such file');
  expect(skep('--udf', 'gone', '-e', '').stderr).toContain('Is it installed?');
});

it('reports a throw on a worker thread in the same way, and loses nothing that was printed there', () => {
  const prelude = "import { log } from 'node:console'; import { isMainThread } from 'node:worker_threads';";
  const body = "if (isMainThread) return x; log('one'); process.stdout.write('two\\n'); throw new Error('no');";
  const { skep } = sandbox({ 'f.ts': udfModule('f', body, prelude), 't.csv': `x\n${'a\n'.repeat(200_000)}` });
  const threads = ['--threads', '2', '--hiveconf', 'skep.thread.min.bytes=1k'];
  expect(skep('--udf', 'f.ts', '--table', 't=t.csv', ...threads, '-e', 'select max(f(x)) from t')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^(?:one\n|two\n){2,}-e:1:12: error: f\('a'\) failed: no\n.*\n.*\n {2}thrown at f\.ts:5:\d+\n$/,
    ),
  });
});

it('reports a failure of work that a module left running, with no stack', () => {
  const prelude =
    "setTimeout(() => { throw new Error('late'); }); await new Promise((done) => setTimeout(done, 9000));";
  expect(sandbox({ 'f.ts': udfModule('f', 'return x;', prelude) }).skep('--udf', 'f.ts', '-e', 'select 1')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^error: Work that a function left running failed: late\n {2}thrown at f\.ts:1:\d+\n$/,
    ),
  });
});

it('refuses a file that is not UTF-8, whose strings would be garbled', () => {
  const { skep } = sandbox({ 'f.ts': Buffer.from(udfModule('f', "return '\xb0\xcd';"), 'latin1') });
  expect(skep('--udf', 'f.ts', '-e', "select f('')").stderr).toContain('f.ts: This is not valid UTF-8.');
});
