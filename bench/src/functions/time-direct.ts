import { fastest } from './stopwatch.js';
import type { Workload } from './workload.js';

/** Nanoseconds a call, or a row of an aggregate's one group. */
export async function timeDirect({ definition, direct, calls }: Workload, rows: number): Promise<number> {
  const all = Array.from({ length: rows }, (_, row) => calls[row % calls.length]);
  async function callEach(): Promise<void> {
    for (let row = 0; row < rows; row++) {
      const result = direct(...all[row]);
      if (result instanceof Promise) await result;
    }
  }
  const [nanoseconds] = await fastest(definition.kind === 'udaf' ? () => direct(all) : callEach);
  return nanoseconds / rows;
}
