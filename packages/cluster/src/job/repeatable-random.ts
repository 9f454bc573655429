import { createCipheriv, createHash } from 'node:crypto';

const ZEROS = Buffer.alloc(4096);

/** Makes `Math.random` and `crypto.randomUUID` depend on the seed alone, so that a retried task gives the same rows. */
export function makeRandomRepeatable(seed: string): void {
  const stream = createCipheriv('aes-256-ctr', createHash('sha256').update(seed).digest(), Buffer.alloc(16));
  let bytes = Buffer.alloc(0);
  let position = 0;
  /** Gives where in `bytes` they are. */
  function take(count: number): number {
    if (position + count > bytes.length) [bytes, position] = [stream.update(ZEROS), 0];
    position += count;
    return position - count;
  }
  Math.random = () => {
    const at = take(8);
    return (bytes.readUIntLE(at, 6) * 32 + (bytes[at + 6] >> 3)) / 2 ** 53;
  };
  crypto.randomUUID = () => {
    const at = take(16);
    bytes[at + 6] = (bytes[at + 6] & 0x0f) | 0x40;
    bytes[at + 8] = (bytes[at + 8] & 0x3f) | 0x80;
    const hex = bytes.toString('hex', at, at + 16);
    return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20)}`;
  };
}
