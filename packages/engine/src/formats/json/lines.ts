import { ByteChunk } from '../text/byte-chunk.js';
import { type TextChunk, utf8Chunk } from '../text/chunks.js';

export interface LoadedLines {
  readonly bytes: ByteChunk;
  /** The same lines, whose `lineAtByte` goes by these bytes. */
  readonly chunk: TextChunk;
}

/** Makes chunks of any size and encoding ready for a JsonScanner, one at a time. */
export function lineLoader(): (chunk: TextChunk) => LoadedLines {
  let bytes = new ByteChunk(0);
  return (given) => {
    const chunk = given.utf8 ? given : (utf8Chunk(Buffer.from(given.text), () => given.lineAt(0)) as TextChunk);
    const utf8 = chunk.utf8 as Buffer;
    while (!bytes.load(utf8)) bytes = new ByteChunk(Math.ceil(utf8.length * 1.25));
    return { bytes, chunk };
  };
}
