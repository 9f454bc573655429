import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const SKEP = fileURLToPath(new URL('../dist/skep.js', import.meta.url));

/** A folder outside any project, with these files in it, in which to run the built CLI. It lasts for one test. */
export function sandbox(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skep-cli-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const pipe = (input: string, ...args: string[]) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [SKEP, ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    return { status, stdout, stderr };
  };
  return {
    folder,
    pipe,
    skep: (...args: string[]) => pipe('', ...args),
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    list: () => readdirSync(folder).sort(),
  };
}

export const printed = (stdout: string) => ({ status: 0, stdout, stderr: '' });

/** The source of a module with one function of a string `x`. */
export const udfModule = (
  name: string,
  body: string,
  prelude = '',
) => `import { defineUdf, t } from '@skep/core';${prelude}
export const ${name} = defineUdf({
  name: '${name}', args: [t.string], returns: t.string,
  evaluate(x: string) {
    ${body}
  },
});
`;
