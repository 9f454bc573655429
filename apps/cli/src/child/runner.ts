import { type ChildProcess, fork } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { makeTemporaryFolder, recover, type Source } from '@skep/engine';
import { reportError } from '../messages.js';
import type { Report } from './reports.js';
import { ROLE, type Role, TABLES } from './role.js';

/** An exit status, the name of a signal, or that we stopped it ourselves. */
export type Ending = number | NodeJS.Signals | 'stopped';

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It ended by itself when its pipes closed.
  }
}

/**
 * Runs the engine in a child process, with this one's arguments and output. A process and not a thread, because it can
 * be killed even inside a native call, and the warehouse already knows how to recover from a dead one.
 */
export class Runner {
  /** Lasts until `close`. The child's temporary folder lies directly inside it, and lasts only as long as the child. */
  private readonly folder = makeTemporaryFolder();
  private running: { readonly child: ChildProcess; readonly ended: Promise<Ending> } | undefined;

  constructor(
    private readonly role: Role,
    private readonly warehouse: string,
    private readonly onReport: (report: Report) => void,
  ) {}

  /** Starts the child unless it is running, and settles when it has ended and been tidied up after. */
  start(): Promise<Ending> {
    this.running ??= this.launch();
    return this.running.ended;
  }

  send(scripts: readonly Source[]): void {
    // If it has died, `start` tells of that.
    this.running?.child.send(scripts, () => {});
  }

  async stop(): Promise<void> {
    this.running?.child.kill('SIGKILL');
    await this.running?.ended;
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Makes these signals end this process only once all is tidy. */
  closeOn(...signals: NodeJS.Signals[]): void {
    for (const signal of signals) {
      process.on(signal, () => this.close().then(() => process.exit(128 + constants.signals[signal])));
    }
  }

  private launch(): NonNullable<Runner['running']> {
    const temporary = join(this.folder, 'tmp');
    mkdirSync(temporary);
    // Scripts that ask for the temporary folder mean one that outlives the child.
    const args = ['--hiveconf', `system:java.io.tmpdir=${tmpdir()}`, ...process.argv.slice(2)];
    const child = fork(process.argv[1], args, {
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      serialization: 'advanced',
      env: { ...process.env, [ROLE]: this.role, TMPDIR: temporary, TEMP: temporary },
    });
    const written = new Set<string>();
    const programs = new Set<number>();
    child.on('error', reportError).on('message', (report: Report) => {
      if (report.kind === 'writing') written.add(report.folder);
      else if (report.kind === 'started') programs.add(report.pid);
      else if (report.kind === 'ended') programs.delete(report.pid);
      else this.onReport(report);
    });
    const ended = new Promise<Ending>((done) =>
      child.on('close', (status, signal) => {
        this.running = undefined;
        if (signal) programs.forEach(kill);
        this.tidy(temporary, written);
        done(child.killed || signal === 'SIGINT' ? 'stopped' : (signal ?? status ?? 1));
      }),
    );
    return { child, ended };
  }

  private tidy(temporary: string, written: Iterable<string>): void {
    try {
      rmSync(temporary, { recursive: true, force: true });
      if (this.role === 'shell session') recover([resolve(this.warehouse), join(this.folder, TABLES)], written);
    } catch (error) {
      reportError(error);
    }
  }
}
