import type { Identity } from '@skep/core';

const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** MurmurHash3's finalizer: a permutation of 32 bits in which each bit sways all the others. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function combine(a: number, b: number): number {
  const mixed = scramble(a ^ scramble(b + 0x9e3779b9));
  return (mixed >>> 0) * 2 ** 21 + (scramble(b ^ mixed) >>> 11);
}

function ofText(text: string): number {
  let a = text.length;
  let b = 0x7f4a7c15;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    a = Math.imul(a ^ code, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b ^ code, 0x5f356495);
    b ^= b >>> 13;
  }
  return combine(a, b);
}

/** A 53-bit hash, the same in every thread and run. */
export function fingerprint(identity: Identity): number {
  if (typeof identity === 'string') return ofText(identity);
  // Adding 0 turns -0 into 0.
  const number = Number(identity) + 0;
  if (Number.isNaN(number) || (typeof identity === 'bigint' && !Number.isSafeInteger(number))) {
    return ofText(String(identity));
  }
  double[0] = number;
  return combine(halves[0], halves[1]);
}
