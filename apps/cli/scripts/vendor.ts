// Packs skep's own packages into dist/vendor, from where `skep new` copies them into each new project.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { create } from 'tar';

interface Manifest {
  readonly name: string;
  readonly files: readonly string[];
  readonly dependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
}

const CLI = fileURLToPath(new URL('..', import.meta.url));
const ROOT = join(CLI, '..', '..');
const VENDOR = join(CLI, 'dist', 'vendor');
const { hooks } = createRequire(import.meta.url)(join(ROOT, '.pnpmfile.cjs'));
const staging = mkdtempSync(join(tmpdir(), 'skep-vendor-'));
const packed = new Set<string>();

function isOwn(name: string): boolean {
  return name.startsWith('@skep/');
}

/** Packs a package and those of ours that it needs. They become optional peers, which no installer looks up by name. */
function pack(folder: string): void {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (packed.has(manifest.name)) return;
  packed.add(manifest.name);
  const needed = Object.entries({ ...manifest.peerDependencies, ...manifest.dependencies });
  const own = needed.map(([name]) => name).filter(isOwn);
  const standalone = {
    ...hooks.beforePacking(manifest),
    dependencies: Object.fromEntries(needed.filter(([name]) => !isOwn(name))),
    peerDependencies: Object.fromEntries(own.map((name) => [name, '*'])),
    peerDependenciesMeta: Object.fromEntries(own.map((name) => [name, { optional: true }])),
  };
  const cwd = join(staging, manifest.name);
  for (const name of manifest.files.filter((name) => existsSync(join(folder, name)))) {
    cpSync(join(folder, name), join(cwd, 'package', name), { recursive: true, filter: (path) => path !== VENDOR });
  }
  cpSync(join(ROOT, 'LICENSE'), join(cwd, 'package', 'LICENSE'));
  writeFileSync(join(cwd, 'package', 'package.json'), JSON.stringify(standalone, null, 2));
  const file = join(VENDOR, `${manifest.name.replace('@skep/', 'skep-')}.tgz`);
  create({ file, cwd, gzip: true, portable: true, noMtime: true, sync: true }, ['package']);
  for (const name of own) pack(join(folder, 'node_modules', name));
}

try {
  rmSync(VENDOR, { recursive: true, force: true });
  mkdirSync(VENDOR);
  pack(CLI);
  pack(join(CLI, 'node_modules', '@skep', 'testing'));
} finally {
  rmSync(staging, { recursive: true });
}
