import type { Aggregate } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import { inBatches } from '../batches.js';
import type { Runtime } from '../runtime.js';
import { GroupTable } from './group-table.js';

export async function* aggregateRows(plan: Aggregate, runtime: Runtime): AsyncGenerator<Row[]> {
  const table = await GroupTable.create(plan, runtime);
  for await (const _ of runtime.feed(plan.input, (loop) => table.emitUpdate(loop)));
  table.addStandingGroups();
  yield* inBatches(table.rows());
}
