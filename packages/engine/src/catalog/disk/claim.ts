import { createHash, randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  futimes,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hasCode, namesIn } from '../../disk/files.js';

export type Purpose = 'writer' | 'reader' | 'staged' | 'temporary';

const HEARTBEAT_MS = 1000;

/** How long a claim may go untouched. A process that is seen to live may just be busy, so it is given longest. */
const PATIENCE_MS = { thisProcess: 10_000, otherHost: 60_000, liveProcess: 600_000 };

const CLAIM_NAME = /^\.skep-(\w+)-([0-9a-f]{8})-(\d+)-[0-9a-f]{12}/;

function thisHost(): string {
  return createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
}

/** A file name that is never used twice, and that says which process made it. Hadoop skips it, for its dot. */
export function claimName(purpose: Purpose): string {
  return `.skep-${purpose}-${thisHost()}-${process.pid}-${randomBytes(6).toString('hex')}`;
}

export interface Claimant {
  readonly name: string;
  readonly pid: number;
  readonly isLocal: boolean;
}

export function claimsIn(folder: string, purpose: Purpose): Claimant[] {
  return namesIn(folder).flatMap((name) => {
    const [, found, host, pid] = CLAIM_NAME.exec(name) ?? [];
    return found === purpose ? [{ name, pid: Number(pid), isLocal: host === thisHost() }] : [];
  });
}

export function hasDied({ pid, isLocal }: Claimant): boolean {
  try {
    if (isLocal) process.kill(pid, 0);
    return false;
  } catch (error) {
    return !hasCode(error, 'EPERM');
  }
}

/** The claims that still stand. The others are removed, which cannot race, as no name is used twice. */
export function liveClaims(folder: string, purpose: Purpose): Claimant[] {
  return claimsIn(folder, purpose).filter((claimant) => {
    const path = join(folder, claimant.name);
    const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (!hasDied(claimant) && Date.now() - touched < patienceWith(claimant)) return true;
    rmSync(path, { force: true });
    return false;
  });
}

function patienceWith({ pid, isLocal }: Claimant): number {
  if (!isLocal) return PATIENCE_MS.otherHost;
  return pid === process.pid ? PATIENCE_MS.thisProcess : PATIENCE_MS.liveProcess;
}

/** A file that tells other processes that this one is at work in a folder. */
export class Claim {
  readonly name: string;
  private readonly path: string;
  private readonly descriptor: number;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(folder: string, purpose: Purpose) {
    this.name = claimName(purpose);
    this.path = join(folder, this.name);
    this.descriptor = openSync(this.path, 'wx');
    this.heartbeat = setInterval(
      () => futimes(this.descriptor, new Date(), new Date(), () => {}),
      HEARTBEAT_MS,
    ).unref();
  }

  /** False once it is released, or another process has taken it for abandoned. */
  get stands(): boolean {
    return existsSync(this.path);
  }

  /**
   * Replaces `target` with `text` and gives up the claim, in one rename. A claim that was taken for abandoned has
   * nothing left to rename, so a wrong guess about a slow process can never cost a write.
   */
  become(target: string, text: string, durable: boolean): void {
    writeFileSync(this.descriptor, text);
    if (durable) fsyncSync(this.descriptor);
    this.close();
    renameSync(this.path, target);
  }

  release(): void {
    this.close();
    rmSync(this.path, { force: true });
  }

  private close(): void {
    if (!this.heartbeat) return;
    clearInterval(this.heartbeat);
    this.heartbeat = undefined;
    closeSync(this.descriptor);
  }
}
