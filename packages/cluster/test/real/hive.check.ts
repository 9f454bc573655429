import { copyFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HiveSession } from '../../../../oracle/src/hive-client.js';
import { socketPath, withHive } from '../../../../oracle/src/hive-server.js';
import { QUERIES } from '../cases.js';
import { EXAMPLES_SCRIPT, queriesScript, workplace } from './scripts.js';

/**
 * Runs a bundle's statements one by one, and gives their rows as the hive command prints them. The oracle has no YARN to
 * put the files of ADD FILE in a task's working directory, so they are copied to `container`.
 */
async function runOnHive(script: string, container: string): Promise<string> {
  const session = await HiveSession.open(socketPath);
  let printed = '';
  try {
    for (const statement of script
      .replace(/^--.*\n/gm, '')
      .split(';\n')
      .slice(0, -1)) {
      const added = /^ADD FILE (.*)/.exec(statement)?.[1];
      if (added) copyFileSync(new URL(added), join(container, basename(added)));
      if (added) continue;
      const answer = await session.statement(statement.trim());
      if (answer.kind === 'error') throw new Error(`${answer.message}\n${statement}`);
      if (answer.kind === 'rows')
        for (const row of answer.rows) printed += `${row.map((cell) => cell ?? 'NULL').join('\t')}\n`;
    }
  } finally {
    session.close();
  }
  return printed;
}

describe.each([
  ['the five example workflows', EXAMPLES_SCRIPT],
  ['joins, windows, table functions and awkward values', queriesScript(QUERIES)],
])('the Hive target', (name, script) => {
  const { folder, skep } = workplace(script);

  it(`gives the rows of a local run for ${name}`, async () => {
    const node = `env --chdir=${folder} ${process.execPath}`;
    expect(
      await skep('bundle', '-S', '-f', 'job.hql', '--target', 'hive', '--out', 'out', '--node', node),
    ).toMatchObject({ stderr: '' });
    const local = await skep('-f', 'job.hql');
    expect(local.failed, local.stderr).toBe(false);
    expect(await withHive(() => runOnHive(readFileSync(join(folder, 'out', 'job.sql'), 'utf8'), folder))).toBe(
      local.stdout,
    );
  });
});
