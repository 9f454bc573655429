import { isAscii } from 'node:buffer';
import { CHUNK_BYTES } from '../../formats/text/chunks.js';
import { compareUtf8, decodeUtf8 } from '../../formats/text/utf8.js';
import type { WordWriter } from '../encoding/words.js';

const CAPACITY = CHUNK_BYTES * 2;
const HIGH_BITS = 0x8080_8080 | 0;

// Rough costs in nanoseconds, to choose between decoding some fields and decoding everything.
const FIELD_COST = 20;
const FIELD_BYTE_COST = 1.4;
const CHUNK_BYTE_COST = 0.7;

/**
 * A chunk of valid UTF-8 that is left as it is: a field is decoded only if a string is needed. One serves a whole scan,
 * since V8 reads an array fastest when it is always the same one.
 */
export class ByteChunk {
  /** With room to read a word that begins at the last byte. */
  readonly codes = Buffer.alloc(CAPACITY + 4);
  readonly view = new DataView(this.codes.buffer);
  /** One character for each byte. */
  text = '';
  private isAscii = true;
  private loadedBytes = 0;
  private decodedFields = 0;
  private decodedBytes = 0;

  /** Gives false if the chunk is too long, or if the query has decoded so much that it had better get it all decoded. */
  load(bytes: Buffer): boolean {
    this.isAscii = isAscii(bytes);
    const spent = this.decodedFields * FIELD_COST + this.decodedBytes * FIELD_BYTE_COST;
    if (bytes.length > CAPACITY || (!this.isAscii && spent > this.loadedBytes * CHUNK_BYTE_COST)) return false;
    if (!this.isAscii) this.loadedBytes += bytes.length;
    bytes.copy(this.codes);
    this.text = bytes.toString('latin1');
    return true;
  }

  string(start: number, end: number): string {
    return this.isAscii || this.isAsciiBetween(start, end) ? this.text.slice(start, end) : this.decoded(start, end);
  }

  compare(start: number, end: number, other: string): number {
    return compareUtf8(this.codes, start, end, other);
  }

  write(writer: WordWriter, start: number, end: number): void {
    if (!writer.ascii(this.view, start, end)) writer.string(this.decoded(start, end));
  }

  private isAsciiBetween(start: number, end: number): boolean {
    let at = start;
    for (; at + 4 <= end; at += 4) if ((this.view.getInt32(at, true) & HIGH_BITS) !== 0) return false;
    return (this.view.getInt32(at, true) & HIGH_BITS & ~(-1 << ((end - at) << 3))) === 0;
  }

  private decoded(start: number, end: number): string {
    this.decodedFields++;
    this.decodedBytes += end - start;
    return decodeUtf8(this.codes, start, end);
  }
}
