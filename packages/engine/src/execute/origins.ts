import type { Limit, Plan, Union, Values } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Batches, Row } from '../rows.js';
import { gatherGroups, openGroups } from './aggregate/merge.js';
import { inBatches } from './batches.js';
import { wordsOf } from './exchange/pieces.js';
import { encodedFeeder } from './exchange/stored-rows.js';
import type { Runtime } from './runtime.js';
import { openScan } from './scan/scan.js';
import { gatherRuns, mergeRuns } from './sort/merge.js';
import { type Origin, rowFeeder } from './stage.js';
import type { Streaming } from './steps/chain.js';
import { openWindow } from './window/window.js';

function* pickedRows({ rows, picks }: Values): Generator<Row> {
  for (const row of rows) yield picks.map(({ index }) => row[index]);
}

function* mapped<From, To>(items: Iterable<From>, transform: (item: From) => To): Generator<To> {
  for (const item of items) yield transform(item);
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

/** Runs the first half of an aggregate or a sort, and gives what is then left to do. Any other plan stays as it is. */
export async function withInputRead(plan: Plan, runtime: Runtime): Promise<Plan> {
  if (plan.kind === 'aggregate') return gatherGroups(plan, await runtime.collect('aggregate', plan), runtime);
  return plan.kind === 'sort' ? gatherRuns(plan, await runtime.collect('sort', plan)) : plan;
}

export async function openOrigin(plan: Exclude<Plan, Streaming>, runtime: Runtime): Promise<Origin> {
  const [fromRows, fromWords] = [rowFeeder(columnsOf(plan)), encodedFeeder(columnsOf(plan))];
  const whole =
    (batches: Batches): Origin =>
    () =>
      fromRows(batches);
  switch (plan.kind) {
    case 'scan':
      return openScan(plan, runtime);
    case 'aggregate':
    case 'sort':
      return openOrigin((await withInputRead(plan, runtime)) as typeof plan, runtime);
    case 'stored-groups':
      return openGroups(plan, runtime);
    case 'stored-runs':
      return (share) => fromWords(mergeRuns(plan, share));
    case 'stored-rows':
      return (share) => fromWords(mapped(plan.pieces.slice(...share), wordsOf));
    case 'window':
      return openWindow(plan, runtime);
    case 'values':
      return whole(inBatches(pickedRows(plan)));
    case 'limit':
      return whole(limitedRows(plan, runtime));
    case 'union':
      return whole(unitedRows(plan, runtime));
    case 'script':
      return whole((await import('./script/script.js')).scriptRows(plan, runtime));
  }
}
