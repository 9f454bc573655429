import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { printed, sandbox, udfModule } from './sandbox.js';
import { CTRL_C, terminal } from './terminal.js';

describe('--watch', () => {
  it('runs again at each change of its code, from the same tables', async () => {
    const box = sandbox({
      'job.hql': "insert into t values ('new'); source report.hql;",
      'report.hql': 'select f(cast(count(*) as string)) from t;',
      'f.ts': udfModule('f', 'return mark(x);', "import { mark } from './mark.js';"),
    });
    box.skep('-e', "create table t as select 'old' as x");
    const watch = terminal(box, ['--watch', '-f', 'job.hql', '--udf', 'f.ts', '--format', 'tsv']);
    const before = watch.filesIn('skep-warehouse');
    expect(await watch.until('Failed. Watching')).toContain('Could not resolve "./mark.js"');

    watch.write('mark.ts', "export const mark = (x: string) => { console.log('stuck'); for (;;); };");
    await watch.until('stuck\n');

    watch.write('mark.new', "export const mark = (x: string) => x + '!';");
    renameSync(join(box.folder, 'mark.new'), join(box.folder, 'mark.ts'));
    expect(await watch.until('Done. Watching')).toContain('mark.ts changed.\n2!\n');

    watch.write('report.hql', 'select f(x) from t order by 1;');
    expect(await watch.until('Done. Watching')).toContain('new!\nold!\n');

    watch.write('job.hql', "drop table t; add jar './later.ts';");
    await watch.until('Failed. Watching');
    watch.write('later.ts', udfModule('later', 'return x;'));
    await watch.until('Done. Watching');
    watch.type(CTRL_C);
    expect(await watch.status).toBe(130);
    expect(watch.filesIn('skep-warehouse')).toEqual(before);
    expect(watch.filesIn('tmp')).toEqual([]);
    expect(box.skep('-e', 'select * from t')).toEqual(printed('old\n'));
  });

  it('ends the TRANSFORM script of a run that it cancels', async () => {
    const box = sandbox({
      // It lives as long as its connection, and a dead process that nobody has reaped holds none.
      'stuck.cjs': "require('net').connect(process.env.HOME + '/alive').resume();",
      'job.hql': `add file stuck.cjs; select transform (x) using '${process.execPath} stuck.cjs' from (select 1 as x) t;`,
    });
    const server = createServer().listen(join(box.folder, 'alive'));
    const watch = terminal(box, ['--watch', '-f', 'job.hql']);
    const [connection] = await once(server, 'connection');
    server.close();
    onTestFinished(() => void connection.destroy());
    watch.write('job.hql', 'select 1;');
    await watch.until('Done. Watching');
    await vi.waitFor(() => expect(connection.closed).toBe(true), { timeout: 5_000 });
  });

  it('needs a file to watch', () => {
    expect(sandbox().skep('--watch')).toMatchObject({ status: 2, stderr: expect.stringContaining('-f job.hql') });
  });
});
