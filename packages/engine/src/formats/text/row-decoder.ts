import type { Row } from '../../rows.js';
import type { TextChunk } from './chunks.js';

/** Makes rows of the chunks of one split, in order. */
export interface RowDecoder {
  decode(chunk: TextChunk): Row[];
  /** Where a record may span lines: whether the next line cannot be read by itself. */
  needsMore?(): boolean;
  /** The rows that it still holds after the last chunk. */
  end?(): Row[];
}
