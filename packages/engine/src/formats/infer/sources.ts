import { createReadStream, rmSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { makeTemporaryFolder } from '../../catalog/disk/temporary.js';
import { filesMatching } from '../../disk/glob.js';
import { SkepError } from '../../errors.js';
import { fileError } from '../faults.js';
import { FileSink } from '../file-sink.js';

export interface SourceFile {
  readonly path: string;
  readonly size: number;
}

/** Temporary copies of input that cannot be read twice, or not as it stands. */
export class Spool {
  private folder: string | undefined;
  /** What to call each copy in a message. */
  private readonly origins = new Map<string, string>();

  async copy(origin: string, pieces: AsyncIterable<Uint8Array | string>): Promise<SourceFile> {
    this.folder ??= makeTemporaryFolder();
    const sink = new FileSink(join(this.folder, `${this.origins.size}.data`));
    this.origins.set(sink.path, this.named(origin));
    try {
      for await (const piece of pieces) sink.append(Buffer.from(piece));
    } catch (error) {
      throw fileError('read', origin, error);
    }
    sink.flush();
    return { path: sink.path, size: statSync(sink.path).size };
  }

  /** A message with the names that the user knows in place of the copies' paths. */
  named(message: string): string {
    return [...this.origins].reduce((text, [path, origin]) => text.split(path).join(origin), message);
  }

  dispose(): void {
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
  }
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The files that a path, a folder, a glob or `-` stands for. */
export async function findSources(pattern: string, spool: Spool): Promise<SourceFile[]> {
  if (pattern === '-') return [await spool.copy('stdin', process.stdin)];
  const stats = statsOf(pattern);
  // A pipe, as from `<(command)`.
  if (stats !== undefined && !stats.isFile() && !stats.isDirectory())
    return [await spool.copy(pattern, createReadStream(pattern))];
  const files = await filesMatching(resolve(pattern)).catch((error) => {
    throw fileError('read', pattern, error);
  });
  if (files.length === 0) throw new SkepError(`No file matches ${pattern}.`);
  return files;
}
