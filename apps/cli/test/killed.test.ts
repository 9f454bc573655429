import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { SKEP, sandbox, udfModule } from './sandbox.js';
import { CTRL_C, terminal } from './terminal.js';

const FILES = { 'stuck.ts': udfModule('stuck', "console.log('is stuck'); for (;;);") };
const SQL = "create temporary table t as select 'a' as x; select stuck(x) from t;";

describe('a run that is killed', () => {
  it('leaves files that the next run removes, but only once it is dead', async () => {
    const box = sandbox(FILES);
    const flags = ['--udf', 'stuck.ts', '--output', 'out.tsv', '-e'];
    const drafts = () => box.list().filter((name) => name.startsWith('.skep-'));
    const runAnother = async () => expect(await terminal(box, [...flags, 'select 1']).status).toBe(0);
    const first = terminal(box, [...flags, SQL]);
    await first.until('is stuck');
    const temporary = first.filesIn('tmp');
    expect(temporary).not.toEqual([]);

    await runAnother();
    expect(drafts()).toHaveLength(1);
    expect(first.filesIn('tmp')).toEqual(temporary);

    first.type(CTRL_C);
    await first.status;
    await runAnother();
    expect(drafts()).toEqual([]);
    expect(first.filesIn('tmp')).toEqual([]);
  });

  it('takes its engine process with it', async () => {
    const box = sandbox({ ...FILES, 'job.hql': SQL });
    const parent = spawn(process.execPath, [SKEP, '--watch', '--udf', 'stuck.ts', '-f', 'job.hql'], {
      cwd: box.folder,
      env: { TMPDIR: box.folder },
    });
    await once(parent.stderr, 'data');
    parent.kill('SIGKILL');
    // The pipes close only when the child, which shares them, has ended too.
    expect(await once(parent, 'close')).toEqual([null, 'SIGKILL']);
  });
});
