import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SkepError } from '../../errors.js';
import type { Script } from '../../plan/plan.js';
import { addedProgram, makeTaskFolder, splitCommand } from './command.js';

/** How many characters are kept of the end of a script's stderr. */
const STDERR_KEPT = 2000;
const ADD_FILE_ADVICE = 'A script runs in a folder that holds only the files of ADD FILE.';

/** A running script. Call `stop` when done with it, whatever happened. */
export class Child {
  private readonly folder: string;
  private readonly process: ChildProcessWithoutNullStreams;
  /** Says what went wrong, if anything did. */
  private readonly ended: Promise<string | undefined>;
  private stderrTail = '';

  constructor(
    private readonly script: Script,
    addedFiles: ReadonlyMap<string, string>,
  ) {
    const [word, ...args] = splitCommand(script.command);
    if (!word) throw new SkepError('USING needs a command.', script.at);
    const added = addedProgram(word, addedFiles);
    this.folder = makeTaskFolder(addedFiles, added);
    this.process = spawn(added ? join(this.folder, added) : word, args, { cwd: this.folder });
    // A script may stop reading, as `head` does. Its exit status tells whether that was a failure.
    this.process.stdin.on('error', () => {});
    this.process.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderrTail = (this.stderrTail + text).slice(-STDERR_KEPT);
    });
    this.ended = new Promise((resolve) => {
      this.process.on('error', ({ code }: NodeJS.ErrnoException) => {
        const missing = added ? `the program on the #! line of ${added}` : `"${word}"`;
        const reason = code === 'ENOENT' ? `${missing} was not found` : `"${word}" cannot be run (${code})`;
        resolve(`could not start: ${reason}.${added ? '' : ` ${ADD_FILE_ADVICE}`}`);
      });
      this.process.on('close', (status, signal) => {
        const advice = /no such file|cannot find module/i.test(this.stderrTail) ? ` ${ADD_FILE_ADVICE}` : '';
        resolve(status === 0 ? undefined : `ended with ${signal ?? `status ${status}`}.${advice}`);
      });
    });
  }

  /** Waits until the script has taken the text. False if it reads no more. */
  write(text: string): Promise<boolean> {
    return new Promise((resolve) => this.process.stdin.write(text, (error) => resolve(!error)));
  }

  endInput(): void {
    this.process.stdin.end();
  }

  async *output(): AsyncGenerator<string> {
    const decoder = new TextDecoder('utf-8', { fatal: true });
    try {
      for await (const bytes of this.process.stdout) yield decoder.decode(bytes, { stream: true });
      decoder.decode();
    } catch (error) {
      throw error instanceof TypeError ? this.failure('wrote text that is not UTF-8.') : error;
    }
  }

  /** Waits for the end, and throws unless it was a good one. Gives the last of what the script wrote to stderr. */
  async finish(): Promise<string> {
    const fault = await this.ended;
    if (fault !== undefined) throw this.failure(fault);
    return this.stderrTail.trim();
  }

  async stop(): Promise<void> {
    const { stdin, stdout, stderr } = this.process;
    this.process.kill('SIGKILL');
    // Closing the pipes also ends the programs that a shell started.
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    await this.ended;
    rmSync(this.folder, { recursive: true, force: true });
  }

  private failure(fault: string): SkepError {
    const stderr = this.stderrTail.trim();
    const { command, at } = this.script;
    return new SkepError(`The script "${command}" ${fault}${stderr && ` Its stderr:\n${stderr}`}`, at);
  }
}
