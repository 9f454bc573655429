import { SkepError } from '@skep/engine';

export interface Destination {
  readonly isTerminal: boolean;
  /** Settles once the text has been taken. False means that the reader has gone, as `head` does. */
  write(text: string | Uint8Array): Promise<boolean>;
}

export function standardOutput(): Destination {
  // Each write hears of its own failure.
  const stdout = process.stdout.on('error', () => {});
  let open = true;
  return {
    isTerminal: stdout.isTTY === true,
    async write(text) {
      if (!open) return false;
      const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => stdout.write(text, done));
      if (error && error.code !== 'EPIPE') throw new SkepError(`Cannot write the results: ${error.message}`);
      open = !error;
      return open;
    },
  };
}
