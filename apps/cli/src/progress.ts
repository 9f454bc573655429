import { fstatSync } from 'node:fs';
import type { Progress } from '@skep/engine';

/** From the cursor on. The bar leaves the cursor at its start, so that whatever is written next can replace it. */
export const ERASE_LINE = '\x1b[K';

const QUIET_SECONDS = 0.5;
const REDRAW_SECONDS = 0.1;
const BAR_CELLS = 20;

function scaled(amount: number, units: readonly string[]): string {
  const step = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, amount)) / 3));
  return `${(amount / 1000 ** step).toFixed(step === 0 ? 0 : 1)}${units[step]}`;
}

function size(bytes: number): string {
  return scaled(bytes, [' B', ' kB', ' MB', ' GB', ' TB']);
}

function duration(seconds: number): string {
  return seconds < 100 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

export function describeProgress({ bytes, totalBytes, rows }: Progress, seconds: number): string {
  const speed = `${scaled(rows / seconds, ['', 'k', 'M'])} rows/s`;
  if (bytes === 0 || bytes > totalBytes) return `${size(bytes)}, ${speed}`;
  const share = bytes / totalBytes;
  const bar = '#'.repeat(Math.floor(share * BAR_CELLS)).padEnd(BAR_CELLS, '-');
  return `[${bar}] ${size(bytes)} of ${size(totalBytes)}, ${speed}, ${duration(seconds / share - seconds)} left`;
}

/** The reader of a pipe, such as `less`, may be using the same terminal. */
function hasTerminal(): boolean {
  return process.stderr.isTTY && process.env.TERM !== 'dumb' && !fstatSync(1).isFIFO() && !fstatSync(1).isSocket();
}

/** Driven by the engine's calls and not by a timer, which a busy thread would never serve. */
class ProgressBar {
  private started = 0;
  private nextDraw = Number.POSITIVE_INFINITY;
  private isShown = false;

  /** How long the current statement has run. */
  get seconds(): number {
    return process.uptime() - this.started;
  }

  beginStatement(isWanted: boolean): void {
    this.started = process.uptime();
    this.nextDraw = isWanted ? QUIET_SECONDS : Number.POSITIVE_INFINITY;
  }

  update(progress: Progress): void {
    const { seconds } = this;
    if (seconds < this.nextDraw) return;
    this.isShown = hasTerminal();
    this.nextDraw = this.isShown ? seconds + REDRAW_SECONDS : Number.POSITIVE_INFINITY;
    if (!this.isShown) return;
    const line = describeProgress(progress, seconds).slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`${line}${ERASE_LINE}\r`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE);
    this.isShown = false;
  }
}

export const progressBar = new ProgressBar();
