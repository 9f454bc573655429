// Lock libraries tell a dead holder only by a timeout, and let a holder that was wrongly timed out go on writing.
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { unless } from '../../disk/files.js';
import { Claim, liveClaims } from './claim.js';

const LONGEST_PAUSE_MS = 40;
const QUIET_WAIT_MS = 2000;

/** Each writer announces itself first and looks for others second, so two can both give way but never both go on. */
export function tryLock(folder: string): Claim | undefined {
  const claim = unless(['ENOENT'], () => new Claim(folder, 'writer'));
  if (claim && liveClaims(folder, 'writer').every(({ name }) => name === claim.name)) return claim;
  claim?.release();
  return undefined;
}

/** Waits to be the only writer in `folder`, which is made if need be. */
export async function lock(folder: string, notice: (message: string) => void): Promise<Claim> {
  let speakAt = Date.now() + QUIET_WAIT_MS;
  for (;;) {
    mkdirSync(folder, { recursive: true });
    const claim = tryLock(folder);
    if (claim) return claim;
    const holder = Date.now() > speakAt && liveClaims(folder, 'writer').at(0);
    if (holder) {
      notice(`Waiting for process ${holder.pid}, which holds the lock in ${folder}.`);
      speakAt = Number.POSITIVE_INFINITY;
    }
    await sleep(Math.random() * LONGEST_PAUSE_MS);
  }
}
