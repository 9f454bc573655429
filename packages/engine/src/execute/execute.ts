import type { Limit, Plan, Union, Values } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Batches, Row } from '../rows.js';
import { aggregateRows } from './aggregate/aggregate.js';
import { inBatches } from './batches.js';
import { runPipeline } from './pipeline.js';
import type { Runtime } from './runtime.js';
import { scriptRows } from './script.js';
import { sortRows } from './sort/sort.js';
import { windowRows } from './window/window.js';

function* pickedRows({ rows, picks }: Values): Generator<Row> {
  for (const row of rows) yield picks.map(({ index }) => row[index]);
}

/** Leaving the loop early ends whatever is under it, a scan too. */
async function* limitedRows({ input, offset, count }: Limit, runtime: Runtime): AsyncGenerator<readonly Row[]> {
  if (count === 0) return;
  let seen = 0;
  for await (const batch of runtime.execute(input)) {
    yield batch.slice(Math.max(0, offset - seen), offset + count - seen);
    seen += batch.length;
    if (seen >= offset + count) return;
  }
}

async function* unitedRows({ inputs }: Union, runtime: Runtime): AsyncGenerator<readonly Row[]> {
  for (const input of inputs) yield* runtime.execute(input);
}

/** A plan's rows. They are new arrays, which whoever takes them may keep or change. */
export function execute(plan: Plan, runtime: Runtime): Batches {
  switch (plan.kind) {
    case 'scan':
    case 'filter':
    case 'project':
    case 'expand':
    case 'lateral':
    case 'join':
      return runPipeline(plan, { columns: columnsOf(plan) }, runtime);
    case 'values':
      return inBatches(pickedRows(plan));
    case 'aggregate':
      return aggregateRows(plan, runtime);
    case 'window':
      return windowRows(plan, runtime);
    case 'sort':
      return sortRows(plan, runtime);
    case 'limit':
      return limitedRows(plan, runtime);
    case 'union':
      return unitedRows(plan, runtime);
    case 'script':
      return scriptRows(plan, runtime);
  }
}
