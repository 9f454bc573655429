import { assign, extend } from '../../plan/build.js';
import type { Expression } from '../../plan/expression.js';
import type { Assignment, Plan, Sort, SortKey } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { inBatches, rowDetacher } from '../batches.js';
import { BATCH_ROWS, type Runtime } from '../runtime.js';
import { type RowKey, rowComparator } from './row-order.js';

/** Widens a plan's rows with the values that are not yet columns of it, and says where in the row each value is. */
export class Widening {
  private readonly extras: Assignment[] = [];

  constructor(private readonly input: Plan) {}

  indexOf(value: Expression): number {
    const columns = columnsOf(this.input);
    const index = value.kind === 'column' ? columns.findIndex(({ id }) => id === value.id) : -1;
    return index >= 0 ? index : columns.length + this.extras.push(assign(value)) - 1;
  }

  keyOf({ value, descending, nullsFirst }: SortKey): RowKey {
    return { index: this.indexOf(value), type: value.type, descending, nullsFirst };
  }

  get plan(): Plan {
    return extend(this.input, this.extras);
  }
}

export async function* sortedRows(
  input: Plan,
  keys: readonly RowKey[],
  runtime: Runtime,
  top = Number.POSITIVE_INFINITY,
): AsyncGenerator<Row[]> {
  const compare = rowComparator(keys, runtime);
  const detach = rowDetacher(columnsOf(input));
  const rows: Row[] = [];
  /** Once `top` rows are known, one that does not beat the last of them is dropped at once. */
  let cutoff: Row | undefined;
  const settle = (): void => {
    rows.sort(compare);
    rows.length = Math.min(rows.length, top);
  };
  for await (const batch of runtime.execute(input)) {
    for (const row of batch) if (cutoff === undefined || compare(row, cutoff) < 0) rows.push(detach(row));
    if (rows.length < top * 2 + BATCH_ROWS) continue;
    settle();
    cutoff = rows.at(-1);
  }
  settle();
  yield* inBatches(rows);
}

export async function* sortRows({ input, keys, top }: Sort, runtime: Runtime): AsyncGenerator<Row[]> {
  const widening = new Widening(input);
  const rowKeys = keys.map((key) => widening.keyOf(key));
  const width = columnsOf(input).length;
  for await (const batch of sortedRows(widening.plan, rowKeys, runtime, top)) {
    yield batch[0]?.length === width ? batch : batch.map((row) => row.slice(0, width));
  }
}
