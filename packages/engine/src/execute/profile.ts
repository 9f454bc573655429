import type { Plan } from '../plan/plan.js';

export interface Measures {
  rows: number;
  /** With all that is under it. Only the last operator of a fused loop has a time. */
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

  async *time<Batch>(plan: Plan, batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
    const measures = this.of(plan);
    let since = performance.now();
    const stopClock = (): void => {
      measures.millis = (measures.millis ?? 0) + performance.now() - since;
    };
    for await (const batch of batches) {
      stopClock();
      yield batch;
      since = performance.now();
    }
    stopClock();
  }
}
