const REGISTERS = 2 ** 14;

/** The rank of a hash whose top 32 bits are all zero. */
const MAX_RANK = 33;

/** A Set of this many hashes takes about as much memory as the registers. */
const MAX_EXACT = 1024;

/** The hashes themselves while they are few; then, for each register, the highest rank that it was given. */
export type Sketch = Set<number> | Uint8Array;

function raise(registers: Uint8Array, hash: number): Uint8Array {
  const index = hash & (REGISTERS - 1);
  const rank = Math.clz32(hash / 2 ** 21) + 1;
  if (rank > registers[index]) registers[index] = rank;
  return registers;
}

function registersOf(sketch: Sketch): Uint8Array {
  return sketch instanceof Set ? [...sketch].reduce(raise, new Uint8Array(REGISTERS)) : sketch;
}

/** Takes a 53-bit hash. */
export function addHash(sketch: Sketch, hash: number): Sketch {
  if (!(sketch instanceof Set)) return raise(sketch, hash);
  return sketch.add(hash).size > MAX_EXACT ? registersOf(sketch) : sketch;
}

export function addSketch(sketch: Sketch, other: Sketch): Sketch {
  if (other instanceof Set) return [...other].reduce(addHash, sketch);
  const registers = registersOf(sketch);
  for (let i = 0; i < REGISTERS; i++) registers[i] = Math.max(registers[i], other[i]);
  return registers;
}

/** What the empty registers weigh, given their share. This series is σ in Ertl's estimator. */
function emptyWeight(share: number): number {
  let weight = share;
  for (let power = share * share, factor = 1; power * factor > Number.EPSILON; power *= power, factor *= 2) {
    weight += power * factor;
  }
  return weight;
}

/** Ertl's improved estimator (arXiv:1702.01284), which needs no table of biases. */
export function estimate(sketch: Sketch): number {
  if (sketch instanceof Set) return sketch.size;
  const ranks = new Uint32Array(MAX_RANK + 1);
  for (const rank of sketch) ranks[rank]++;
  let weight = REGISTERS * emptyWeight(ranks[0] / REGISTERS);
  for (let rank = 1; rank <= MAX_RANK; rank++) weight += ranks[rank] / 2 ** rank;
  return Math.round(REGISTERS ** 2 / (2 * Math.LN2 * weight));
}
