import type { FileMetaData } from 'hyparquet';
import { parquetMetadata } from 'hyparquet/src/metadata.js';
import { SkepError } from '../../errors.js';
import type { OpenFile } from '../open-file.js';

const PARQUET_MAGIC = 'PAR1';
/** The footer's length, and the magic. */
const TAIL_BYTES = 8;

export function damaged(path: string, cause: unknown): SkepError {
  if (cause instanceof SkepError) return cause;
  const reason = (cause as Error).message;
  return new SkepError(`${path} is a truncated or damaged Parquet file (${reason}). Copy it again.`, undefined, {
    cause,
  });
}

/** Reads exactly this range into a buffer of its own. */
export function readRange(file: OpenFile, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  if (start < 0 || file.read(bytes, start) < length) throw new Error('it ends too soon');
  return bytes;
}

export function readFooter(file: OpenFile, size: number): FileMetaData {
  try {
    if (readRange(file, 0, PARQUET_MAGIC.length).toString('latin1') !== PARQUET_MAGIC) {
      throw new SkepError(`${file.path} is not a Parquet file. Check the table's STORED AS.`);
    }
    const tail = readRange(file, size - TAIL_BYTES, TAIL_BYTES);
    const length = tail.readUInt32LE(0) + TAIL_BYTES;
    if (tail.toString('latin1', 4) !== PARQUET_MAGIC || length > size) throw new Error('it has no footer');
    const metadata = parquetMetadata(readRange(file, size - length, length), { geoparquet: false });
    const rows = metadata.row_groups.reduce((sum, group) => sum + group.num_rows, 0n);
    // Some writers leave the file's own count at 0.
    if (!(rows >= metadata.num_rows)) throw new Error('its row groups have too few rows');
    return metadata;
  } catch (error) {
    throw damaged(file.path, error);
  }
}
