import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox, udfModule } from './sandbox.js';
import { CTRL_C, CTRL_D, terminal, UP } from './terminal.js';

const SPIN = udfModule('spin', "if (x === 'b') { console.log('stuck'); for (;;); } return x;");

async function openShell(box: ReturnType<typeof sandbox>, args: string[] = [], env = {}) {
  const shell = terminal(box, args, env);
  await shell.until('skep> ');
  return shell;
}

describe('the shell', () => {
  it('takes statements over several lines, completes names, and keeps a private history', async () => {
    const box = sandbox({ 'init.hql': "create temporary table towns as select '成都' as municipality;" });
    const shell = await openShell(box, ['-i', 'init.hql']);
    shell.type('select\rmuni');
    await shell.until('   -> muni');
    shell.type('\t');
    await shell.until('cipality');
    expect(await shell.enter(' from towns;')).toMatch(
      /\| municipality \|\n.*\n\| 成都 {9}\|\n.*\n1 row in \d+\.\d\d s/,
    );
    expect(await shell.enter('select nope;')).toContain('shell:1:8: error: Unknown column');
    expect(shell.raw()).toContain('\x1b[31merror:');
    shell.type(`select 'dropped${CTRL_C}`);
    await shell.until('^C\nskep> ');
    await shell.enter('help');
    shell.type(CTRL_D);
    expect(await shell.status).toBe(0);
    expect(statSync(join(box.folder, '.skep_history')).mode & 0o777).toBe(0o600);

    const next = await openShell(box, [], { NO_COLOR: '1' });
    next.type(UP.repeat(3));
    await next.until('select municipality from towns;');
    expect(await next.enter('')).toContain('Unknown table "towns"');
    expect(next.raw()).not.toMatch(/\[\d+m/);
  });

  it('cancels an endless loop, keeps the session, and leaves nothing behind', async () => {
    const box = sandbox({ 'spin.ts': SPIN, 'out/_keep': '' });
    const shell = await openShell(box);
    await shell.enter(
      "create database d; use d; add jar './spin.ts'; create temporary function f as 'spin';" +
        "create temporary macro m(x string) upper(x); create temporary table t as select explode(array('a', 'b')) as x;" +
        'create table kept (x string);',
    );
    const before = shell.filesIn('skep-warehouse');
    for (const target of ['into kept', "overwrite directory 'out'"]) {
      shell.type(`set hivevar:v=7; insert ${target} select x from t union all select f(x) from t;\r`);
      await shell.until('stuck\n');
      shell.type(CTRL_C);
      await shell.until('Cancelled.\nskep> ');
    }
    expect(shell.filesIn('skep-warehouse')).toEqual(before);
    expect(shell.filesIn('out')).toEqual(['_keep']);
    const query = `select concat(m(f(x)), spin(x), \${v}, current_database()) from t where x = 'a';`;
    expect(await shell.enter(query)).toContain('| Aa7d |');
    shell.type('select 1; quit;\r');
    expect(await shell.status).toBe(0);
    expect(shell.filesIn('tmp')).toEqual([]);
  });

  it('follows the edits of a function, outlives its exit, and tidies up when the terminal closes', async () => {
    const shell = await openShell(sandbox({ 'f.ts': udfModule('f', 'process.exit(3);') }), ['--udf', 'f.ts']);
    expect(await shell.enter("select f('a');")).toContain('The engine stopped');
    expect(await shell.enter('select 1;')).toContain('1 row');
    shell.write('f.ts', udfModule('f', 'return x + x;'));
    expect(await shell.enter("select f('a');")).toContain('| aa  |');
    shell.kill('SIGHUP');
    await shell.status;
    expect(shell.filesIn('tmp')).toEqual([]);
  });
});
