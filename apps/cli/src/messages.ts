// All that is not a result goes to stderr, through here.
import { escapeControls, renderError, SkepError } from '@skep/engine';

let stderr: NodeJS.WriteStream | undefined;

export function say(text: string): void {
  // With nobody left to read messages, the work should still be done.
  stderr ??= process.stderr.on('error', () => {});
  stderr.write(`${text}\n`);
}

export function reportNotice(message: string): void {
  say(`notice: ${escapeControls(message)}`);
}

export function reportError(error: unknown): void {
  const fault = error instanceof SkepError ? error : new SkepError(error instanceof Error ? error.message : `${error}`);
  say(renderError(fault));
  if (process.env.SKEP_DEBUG) console.error(error);
}

export async function flushMessages(): Promise<void> {
  if (process.stderr.writableLength > 0) await new Promise((done) => process.stderr.write('', done));
}
