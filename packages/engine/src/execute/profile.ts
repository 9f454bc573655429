import type { Plan } from '../plan/plan.js';
import type { Batches, Row } from '../rows.js';
import { isStreaming } from './steps/index.js';

export interface Measures {
  rows: number;
  /** With all that is under it. An operator in the middle of a fused loop has no time of its own. */
  millis?: number;
}

/** What EXPLAIN ANALYZE learns of each operator. */
export class Profile {
  private readonly measures = new Map<Plan, Measures>();

  of(plan: Plan): Measures {
    const measures = this.measures.get(plan) ?? { rows: 0 };
    this.measures.set(plan, measures);
    return measures;
  }

  async *measure(plan: Plan, batches: Batches): AsyncGenerator<readonly Row[]> {
    const measures = this.of(plan);
    const countsItself = plan.kind === 'scan' || isStreaming(plan);
    let since = performance.now();
    const stopClock = (): void => {
      measures.millis = (measures.millis ?? 0) + performance.now() - since;
    };
    for await (const batch of batches) {
      if (!countsItself) measures.rows += batch.length;
      stopClock();
      yield batch;
      since = performance.now();
    }
    stopClock();
  }
}
