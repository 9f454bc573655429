import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtins } from '@skep/builtins';
import { onTestFinished } from 'vitest';
import { type EngineOptions, openEngine } from '../../src/index.js';

/** An engine for one test, in a folder that holds `files`. It has the table t(n): 1, 2, 3 and NULL. */
export async function engineWith(functions: EngineOptions['functions'] = [], files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'skep-queries-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const engine = await openEngine({ builtins, functions, workingDirectory: folder, onNotice: () => {} });
  onTestFinished(() => {
    engine.close();
    rmSync(folder, { recursive: true });
  });
  engine.addRows(
    't',
    [1, 2, 3, null].map((n) => ({ n })),
    { n: 'int' },
  );
  /** The rows of a script's last result. */
  const rows = async (script: string) => (await engine.run(script)).at(-1).rows.map((row) => Object.values(row));
  const error = (script: string) =>
    rows(script).then(
      () => 'no error',
      ({ message }) => message,
    );
  return { engine, folder, rows, error };
}
