const HALF = 2 ** 24;
const MASK = HALF - 1;
const MULTIPLIER = 0x5deece66d;
const MULTIPLIER_LOW = MULTIPLIER % HALF;
const MULTIPLIER_HIGH = (MULTIPLIER - MULTIPLIER_LOW) / HALF;
const INCREMENT = 11;

/** The sequence of `java.util.Random`. Its 48 bits of state are kept in halves, whose products a double holds. */
export class JavaRandom {
  private high: number;
  private low: number;

  constructor(seed: bigint) {
    const state = Number(BigInt.asUintN(48, seed ^ BigInt(MULTIPLIER)));
    this.high = Math.floor(state / HALF);
    this.low = state & MASK;
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  /** The top 24 to 31 bits of the next state. */
  private next(bits: number): number {
    const low = this.low * MULTIPLIER_LOW + INCREMENT;
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + Math.floor(low / HALF)) & MASK;
    this.low = low & MASK;
    return (this.high << (bits - 24)) | (this.low >>> (48 - bits));
  }
}
