import { createInterface, type Interface } from 'node:readline';
import { isComplete, type Names, splitScript } from '@skep/engine';
import { complete } from './complete.js';
import { History } from './history.js';

const FIRST_PROMPT = 'skep> ';
const NEXT_PROMPT = '   -> ';

/** The shell's own words, which need no semicolon. */
export function shellCommand(text: string): string | undefined {
  return /^\s*(quit|exit|help)\s*;?\s*$/i.exec(text)?.[1].toLowerCase();
}

/** Reads whole statements from the terminal. Between them the terminal is as usual, so that Ctrl-C is a signal. */
export class Prompt {
  private readonly history = new History();
  /** What readline steps through. It adds each line, where we want whole statements. */
  private readonly recalled = [...this.history.entries];
  private readonly readline: Interface;
  /** Of the statement being typed. */
  private lines: string[] = [];
  /** A paste may hold many. */
  private readonly statements: string[] = [];
  private isClosed = false;
  private wake = (): void => {};

  constructor(names: () => Names) {
    this.readline = createInterface({
      input: process.stdin,
      output: process.stderr,
      history: this.recalled,
      historySize: Number.MAX_SAFE_INTEGER,
      completer: (typed: string) =>
        complete([...this.lines, typed].join('\n'), this.readline.line.slice(typed.length), names()),
    });
    this.readline.on('line', (line) => this.take(line));
    this.readline.on('SIGINT', () => this.abandonStatement());
    // After Ctrl-Z and fg, readline waits to be told to go on.
    this.readline.on('SIGCONT', () => this.readline.resume());
    this.readline.on('close', () => {
      this.isClosed = true;
      this.wake();
    });
  }

  /** Undefined once the input has ended. */
  async next(): Promise<string | undefined> {
    if (this.statements.length === 0 && !this.isClosed) {
      process.stdin.setRawMode(true);
      this.show();
      await new Promise<void>((wake) => {
        this.wake = wake;
      });
    }
    if (!this.isClosed) {
      this.readline.pause();
      process.stdin.setRawMode(false);
    }
    return this.statements.shift();
  }

  /** Drops the rest of a paste. */
  discard(): void {
    this.statements.length = 0;
    this.lines = [];
  }

  close(): void {
    this.readline.close();
  }

  private take(line: string): void {
    this.lines.push(line);
    const text = this.lines.join('\n');
    if (isComplete(text) || shellCommand(text)) {
      this.history.add(this.lines);
      this.recalled.splice(0, this.recalled.length, ...this.history.entries);
      this.statements.push(text);
      this.lines = [];
      this.wake();
    } else if (splitScript({ name: 'shell', text }).length === 0) this.lines = [];
    if (this.statements.length === 0) this.show();
  }

  private abandonStatement(): void {
    const hadText = this.lines.length > 0 || this.readline.line !== '';
    this.lines = [];
    this.readline.write(null, { ctrl: true, name: 'e' });
    process.stderr.write(hadText ? '^C\n' : '\nTo leave, type quit or press Ctrl-D.\n');
    Object.assign(this.readline, { line: '', cursor: 0, prevRows: 0 });
    this.show();
  }

  private show(): void {
    this.readline.setPrompt(this.lines.length === 0 ? FIRST_PROMPT : NEXT_PROMPT);
    this.readline.prompt(true);
  }
}
