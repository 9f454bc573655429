import { appendFileSync, chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isComplete } from '@skep/engine';
import { reportNotice } from '../messages.js';

const KEPT_ENTRIES = 1000;
const OWNER_ONLY = 0o600;

/** What was typed, one entry a line in `~/.skep_history`. Only its owner may read it, as SQL may hold secrets. */
export class History {
  /** Newest first. */
  readonly entries: string[] = [];
  private readonly path = join(homedir(), '.skep_history');
  private isWritable = true;

  constructor() {
    this.attempt(() => {
      appendFileSync(this.path, '', { mode: OWNER_ONLY });
      const lines = readFileSync(this.path, 'utf8').split('\n').filter(Boolean);
      // The file may be a link to /dev/null, which is not ours to change.
      if (lines.length > 0) chmodSync(this.path, OWNER_ONLY);
      const kept = lines.slice(-KEPT_ENTRIES);
      if (lines.length > 2 * KEPT_ENTRIES) writeFileSync(this.path, `${kept.join('\n')}\n`);
      this.entries.push(...kept.reverse());
    });
  }

  /** A statement becomes one entry, unless a comment or a string needs its line breaks. */
  add(lines: readonly string[]): void {
    const isJoinable = lines.slice(0, -1).every((line) => isComplete(`${line};`));
    for (const entry of isJoinable ? [lines.map((line) => line.trim()).join(' ')] : lines) {
      if (entry.trim() === '' || entry === this.entries[0]) continue;
      this.entries.unshift(entry);
      this.attempt(() => appendFileSync(this.path, `${entry}\n`, { mode: OWNER_ONLY }));
    }
  }

  private attempt(action: () => void): void {
    try {
      if (this.isWritable) action();
    } catch (error) {
      this.isWritable = false;
      reportNotice(`History will not be saved: ${(error as Error).message}`);
    }
  }
}
