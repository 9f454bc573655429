import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { SkepError } from '../errors.js';
import { fileError } from './faults.js';
import { fileHead } from './open-file.js';

const PIECE_BYTES = 256 * 1024;
const OTHER_CODECS = ['.bz2', '.snappy', '.lzo', '.lzo_deflate', '.lz4', '.zst', '.xz', '.zip'];

/** Whether a file is gzip or Hadoop's deflate. Any other codec is an error. */
export function isCompressed(path: string): boolean {
  const extension = extname(path).toLowerCase();
  if (OTHER_CODECS.includes(extension)) {
    throw new SkepError(`${path} is compressed as ${extension}, which skep cannot read. Unpack it, or use gzip.`);
  }
  const head = fileHead(path, 2);
  return head === '\x1f\x8b' || (head !== '' && (extension === '.gz' || extension === '.deflate'));
}

/** A whole file's bytes, unpacked if need be. */
export async function* unpackedPieces(path: string, onRead?: (bytes: number) => void): AsyncGenerator<Buffer> {
  const unzip = isCompressed(path) ? (await import('node:zlib')).createUnzip({ chunkSize: PIECE_BYTES }) : undefined;
  const file = createReadStream(path, { highWaterMark: PIECE_BYTES });
  // A listener for data would start the stream flowing, unless it was paused on purpose.
  if (onRead) file.pause().on('data', (piece) => onRead(piece.length));
  try {
    yield* unzip === undefined ? file : file.on('error', (error) => unzip.destroy(error)).pipe(unzip);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw fileError('read', path, error);
    throw new SkepError(`${path} is a truncated or damaged gzip file (${message}). Copy it again.`);
  } finally {
    file.destroy();
  }
}
