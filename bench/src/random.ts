import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const SEED = 20_240_309;

/** Every instance gives the same sequence. */
export class Random {
  private readonly generator = xoroshiro128plus(SEED);

  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** Like `below`, but small numbers are far more common, as popular keys are. */
  skewed(limit: number): number {
    return Math.floor((limit + 1) ** this.fraction()) - 1;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
