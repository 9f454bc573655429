import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { spawn } from 'node-pty';
import { expect, onTestFinished, vi } from 'vitest';
import { SKEP, type sandbox } from './sandbox.js';

export const [UP, CTRL_C, CTRL_D] = ['\x1b[A', '\x03', '\x04'];

/** Runs the built CLI on a pseudo-terminal, in a sandbox that is also its home and holds its temporary folder. */
export function terminal(box: ReturnType<typeof sandbox>, args: string[] = [], env: Record<string, string> = {}) {
  const temporary = join(box.folder, 'tmp');
  mkdirSync(temporary, { recursive: true });
  const pty = spawn(process.execPath, [SKEP, ...args], {
    name: 'xterm-256color',
    cols: 200,
    cwd: box.folder,
    env: { PATH: process.env.PATH, HOME: box.folder, TMPDIR: temporary, ...env },
  });
  let raw = '';
  let seen = 0;
  let isRunning = true;
  pty.onData((text) => {
    raw += text;
  });
  const status = new Promise<number>((done) =>
    pty.onExit(({ exitCode }) => {
      isRunning = false;
      done(exitCode);
    }),
  );
  onTestFinished(async () => {
    if (isRunning) pty.kill('SIGTERM');
    await status;
  });
  const unseen = () => stripVTControlCharacters(raw).replaceAll('\r', '').slice(seen);

  /** Waits for the text, and gives all that came up to its end since the last wait. */
  async function until(text: string): Promise<string> {
    await vi.waitFor(() => expect(unseen()).toContain(text), { timeout: 30_000, interval: 10 });
    const upTo = unseen().slice(0, unseen().indexOf(text) + text.length);
    seen += upTo.length;
    return upTo;
  }

  return {
    status,
    until,
    raw: () => raw,
    type: (keys: string) => pty.write(keys),
    kill: (signal: string) => pty.kill(signal),
    /** Gives what the shell shows up to its next prompt. */
    enter(line: string) {
      pty.write(`${line}\r`);
      return until('skep> ');
    },
    write: (name: string, text: string) => writeFileSync(join(box.folder, name), text),
    filesIn: (name: string) => readdirSync(join(box.folder, name), { recursive: true }).sort(),
  };
}
