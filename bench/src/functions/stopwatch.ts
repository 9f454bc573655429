/** Something to time, which does its work on every row once. */
export type Pass = () => unknown;

const ROUNDS = 3;

/** The nanoseconds of each pass at its fastest. They take turns, and the first round also warms them up. */
export async function fastest(...passes: Pass[]): Promise<number[]> {
  const best = passes.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, pass] of passes.entries()) {
      const started = performance.now();
      await pass();
      best[i] = Math.min(best[i], (performance.now() - started) * 1e6);
    }
  }
  return best;
}

/** The nanoseconds a row that `work` takes beyond `scan`. */
export async function netOfScan(work: Pass, scan: Pass, rows: number): Promise<number> {
  const [whole, scanning] = await fastest(work, scan);
  return Math.max(0, whole - scanning) / rows;
}
