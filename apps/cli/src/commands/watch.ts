import { watchFile } from 'node:fs';
import { relative, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { escapeControls } from '@skep/engine';
import { reporting } from '../child/reports.js';
import { Runner } from '../child/runner.js';
import { dieWithParent } from '../child/watchdog.js';
import { sayQuietly } from '../messages.js';
import { type Options, UsageError } from '../options.js';
import { ERASE_LINE } from '../progress.js';
import { run } from './run.js';

/** Paths are polled, as that sees a file that is replaced by a rename, or is not there yet, on any file system. */
const POLL_MS = 100;

function filesNamedBy({ scripts, initFiles, modules, tables, output }: Options): string[] {
  const files = scripts.flatMap((script) => ('file' in script ? [script.file] : []));
  if (scripts.length === 0 || files.includes('-') || tables.some(({ path }) => path === '-')) {
    throw new UsageError('--watch cannot read stdin again and again. Give it files: skep --watch -f job.hql');
  }
  if (output !== undefined) throw new UsageError('--output does not go with --watch, which changes no file.');
  return [...files, ...initFiles, ...modules].map((file) => resolve(file));
}

/** `skep --watch`. It ends only by a signal. */
export async function watch(options: Options): Promise<never> {
  const watched = new Set<string>();
  let onChange = (_path: string): void => {};
  const add = (path: string): void => {
    if (watched.has(path)) return;
    watched.add(path);
    watchFile(path, { interval: POLL_MS }, (now, before) => {
      if (now.ctimeMs !== before.ctimeMs || now.ino !== before.ino) onChange(path);
    });
  };
  filesNamedBy(options).forEach(add);
  const runner = new Runner('watched run', options.warehouse, (report) => report.kind === 'code' && add(report.path));
  runner.closeOn('SIGINT', 'SIGTERM', 'SIGHUP');
  // With nothing to watch yet, the process would end by itself.
  setInterval(() => {}, 2 ** 30);
  for (;;) {
    const changed = new Promise<string>((done) => {
      onChange = done;
    });
    runner.start().then((ending) => {
      if (ending !== 'stopped') sayQuietly(`${ending === 0 ? 'Done' : 'Failed'}. Watching for changes; Ctrl-C stops.`);
    });
    const path = await changed;
    // An editor may save in several steps, or several files.
    await Promise.all([runner.stop(), sleep(POLL_MS)]);
    sayQuietly(`${process.stderr.isTTY ? ERASE_LINE : ''}\n${escapeControls(relative('.', path))} changed.`);
  }
}

/** One run, in the child. */
export function watchedRun(options: Options): Promise<number> {
  dieWithParent();
  return run(options, { ...reporting(), throwAway: true });
}
