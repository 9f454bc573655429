import { statSync } from 'node:fs';
import type { Names, ScriptEnd, Source } from '@skep/engine';
import type { Report } from '../child/reports.js';
import { type Ending, Runner } from '../child/runner.js';

function modified(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.ctimeMs;
}

/** The shell's hold on its session. The process that serves it is replaced when it has died, or its code is stale. */
export class RemoteSession {
  readonly runner: Runner;
  names: Names = { databases: [], tables: new Map(), functions: new Map() };
  /** The files that the process has loaded, and when they had last been changed. */
  private readonly code = new Map<string, number | undefined>();
  private onReady = (_end: ScriptEnd): void => {};

  constructor(warehouse: string) {
    this.runner = new Runner('shell session', warehouse, (report) => this.hear(report));
  }

  async run(scripts: readonly Source[]): Promise<Ending | ScriptEnd> {
    if ([...this.code].some(([path, time]) => modified(path) !== time)) {
      await this.runner.stop();
      this.code.clear();
    }
    return new Promise((done) => {
      this.onReady = done;
      this.runner.start().then(done);
      this.runner.send(scripts);
    });
  }

  private hear(report: Report): void {
    if (report.kind === 'code') this.code.set(report.path, modified(report.path));
    if (report.kind !== 'ready') return;
    this.names = report.names;
    this.onReady(report.end);
  }
}
