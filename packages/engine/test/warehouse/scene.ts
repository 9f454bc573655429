import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { type EngineOptions, openEngine } from '../../src/index.js';

/** An empty folder, and an engine that works in it and keeps its warehouse in `wh`. */
export async function scene(options: EngineOptions = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skep-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const notices: string[] = [];
  const path = (name: string) => join(folder, name);

  async function open(more: EngineOptions = {}) {
    const onNotice = (message: string) => notices.push(message.replaceAll(folder, '.'));
    const engine = await openEngine({ workingDirectory: folder, warehouse: 'wh', onNotice, ...options, ...more });
    onTestFinished(() => engine.close());
    return {
      engine,
      run: (sql: string) => engine.run(sql),
      rows: async (sql: string) => (await engine.query(sql)).rows.map((row) => Object.values(row)),
      /** The message of the error that the script must end in. */
      failure: (sql: string) =>
        engine.run(sql).then(
          () => Promise.reject(new Error(`No error from ${sql}`)),
          (error): string => error.message.replaceAll(folder, '.'),
        ),
    };
  }

  /** All files at any depth, hidden ones too. */
  const files = (within = '.') =>
    readdirSync(path(within), { recursive: true, withFileTypes: true })
      .flatMap((entry) => (entry.isFile() ? relative(path(within), join(entry.parentPath, entry.name)) : []))
      .map((name) => name.replaceAll('\\', '/'))
      .sort();
  const read = (name: string) => readFileSync(path(name), 'utf8');

  return {
    ...(await open()),
    folder,
    notices,
    open,
    path,
    files,
    read,
    contents: () => Object.fromEntries(files().map((name) => [name, read(name)])),
    /** The files in the warehouse that its catalog does not list. */
    strays: () => files('wh').filter((name) => name !== 'catalog.json' && !read('wh/catalog.json').includes(name)),
    write(name: string, content: string | Uint8Array) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    },
  };
}
