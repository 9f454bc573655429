// All that is not a result goes to stderr, through here.
import { escapeControls, renderError, SkepError } from '@skep/engine';
import { progressBar } from './progress.js';

const COLORS = { red: 31, yellow: 33, gray: 90 };

let stderr: NodeJS.WriteStream | undefined;

export function say(text: string): void {
  // With nobody left to read messages, the work should still be done.
  stderr ??= process.stderr.on('error', () => {});
  progressBar.clear();
  stderr.write(`${text}\n`);
}

/** Node's `hasColors` knows of NO_COLOR, and of terminals that have none. */
function paint(color: keyof typeof COLORS, text: string): string {
  return process.stderr.isTTY && process.stderr.hasColors() ? `\x1b[${COLORS[color]}m${text}\x1b[39m` : text;
}

export function sayQuietly(text: string): void {
  say(paint('gray', text));
}

export function reportNotice(message: string): void {
  say(`${paint('yellow', 'notice:')} ${escapeControls(message)}`);
}

export function reportError(error: unknown): void {
  const fault = error instanceof SkepError ? error : new SkepError(error instanceof Error ? error.message : `${error}`);
  say(renderError(fault).replace('error:', paint('red', 'error:')));
  if (process.env.SKEP_DEBUG) console.error(error);
}

export async function flushMessages(): Promise<void> {
  if (process.stderr.writableLength > 0) await new Promise((done) => process.stderr.write('', done));
}
