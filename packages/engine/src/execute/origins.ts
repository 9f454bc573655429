import type { Limit, Piece, Plan, Union, Values } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Row } from '../rows.js';
import { groupFeeds } from './aggregate/merge.js';
import { inBatches } from './batches.js';
import { wordsOf } from './exchange/pieces.js';
import { encodedFeeds } from './exchange/stored-rows.js';
import type { Runtime } from './runtime.js';
import { scanFeeds } from './scan/scan.js';
import { mergeRuns } from './sort/merge.js';
import { type Feed, rowFeeds } from './stage.js';
import type { Streaming } from './steps/chain.js';
import { onThreads, readGroups } from './threads/shares.js';
import { windowRows } from './window/window.js';

function* pickedRows({ rows, picks }: Values): Generator<Row> {
  for (const row of rows) yield picks.map(({ index }) => row[index]);
}

function* eachRead(pieces: readonly Piece[]): Generator<Int32Array> {
  for (const piece of pieces) yield wordsOf(piece);
}

/** Leaving the loop early ends whatever is under it, a scan too. */
async function* limitedRows({ input, offset, count }: Limit, runtime: Runtime): AsyncGenerator<readonly Row[]> {
  if (count === 0) return;
  let seen = 0;
  for await (const batch of runtime.execute(input, { mayStopEarly: true })) {
    yield batch.slice(Math.max(0, offset - seen), offset + count - seen);
    seen += batch.length;
    if (seen >= offset + count) return;
  }
}

async function* unitedRows({ inputs }: Union, runtime: Runtime): AsyncGenerator<readonly Row[]> {
  for (const input of inputs) yield* runtime.execute(input);
}

/** What an operator at the start of a pipeline feeds it. */
export async function feedsOf(plan: Exclude<Plan, Streaming>, runtime: Runtime): Promise<AsyncIterable<Feed>> {
  const columns = columnsOf(plan);
  switch (plan.kind) {
    case 'scan':
      return scanFeeds(plan, runtime);
    case 'aggregate':
      return groupFeeds(await readGroups(plan, runtime), runtime);
    case 'stored-groups':
      return groupFeeds(plan, runtime);
    case 'sort':
      return encodedFeeds(columns, mergeRuns((await onThreads<'sort'>(plan, runtime)).flat()));
    case 'stored-rows':
      return encodedFeeds(columns, eachRead(plan.pieces));
    case 'values':
      return rowFeeds(columns, inBatches(pickedRows(plan)));
    case 'window':
      return rowFeeds(columns, windowRows(plan, runtime));
    case 'limit':
      return rowFeeds(columns, limitedRows(plan, runtime));
    case 'union':
      return rowFeeds(columns, unitedRows(plan, runtime));
    case 'script':
      return rowFeeds(columns, (await import('./script/script.js')).scriptRows(plan, runtime));
  }
}
