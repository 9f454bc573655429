import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../src/packages.js';

/** A user's environment has nothing of pnpm's, of vitest's or of this checkout. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:npm_|NODE_PATH$|NODE_ENV$)/.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  // Not a registry at all, so that asking for one of our names fails, and can never fetch a stranger's package.
  'npm_config_@skep:registry': 'file:///no-registry/',
};

/** A folder outside the checkout, in which to act as a user. */
export class Project {
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  async run(command: string, ...args: string[]): Promise<string> {
    try {
      return (await promisify(execFile)(command, args, { cwd: this.folder, env })).stdout;
    } catch (error) {
      const { message, stdout } = error as Error & { stdout?: string };
      throw new Error(`${message}\n${stdout ?? ''}`);
    }
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.folder, name), text);
  }

  read(name: string): string {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  copyFixture(name: string, to = '.'): void {
    cpSync(join(import.meta.dirname, 'fixtures', name), join(this.folder, to), { recursive: true });
  }

  /** Takes what to install by name. Our packages also stand for themselves wherever another asks for them. */
  async install(dependencies: Readonly<Record<string, string>>): Promise<void> {
    const overrides = Object.fromEntries(Object.entries(dependencies).filter(([name]) => name.startsWith('@skep/')));
    this.write('package.json', JSON.stringify({ private: true, dependencies, overrides }));
    // With --install-links, a folder is copied as a published package would be.
    await this.run('npm', 'install', '--install-links');
  }
}
