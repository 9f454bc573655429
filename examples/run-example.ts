import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SKEP = fileURLToPath(new URL('../apps/cli/dist/skep.js', import.meta.url));

/** Runs the built CLI in an example's folder, with a throw-away warehouse, and gives what it prints. */
export function runExample(name: string, ...args: string[]): string {
  const warehouse = mkdtempSync(join(tmpdir(), 'skep-example-'));
  try {
    const cwd = fileURLToPath(new URL(name, import.meta.url));
    return execFileSync(process.execPath, [SKEP, '--warehouse', warehouse, ...args], { cwd, encoding: 'utf8' });
  } finally {
    rmSync(warehouse, { recursive: true });
  }
}
