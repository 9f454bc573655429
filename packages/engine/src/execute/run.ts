import type { Environment } from '../bind/environment.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, operatorsOf } from '../plan/plan-tools.js';
import type { Row } from '../rows.js';
import { createRuntime } from './create-runtime.js';
import { PieceStore } from './exchange/pieces.js';
import type { LineFormat } from './lines/lines.js';
import { Meter } from './meter.js';
import type { Profile } from './profile.js';
import { resourcesOf } from './resources.js';
import type { Runtime } from './runtime.js';
import { bytesOfScan } from './scan/splits.js';
import { Pool } from './threads/pool.js';
import { streamLines } from './threads/stream.js';

function meterOf(plan: Plan, { progress }: Environment): Meter | undefined {
  if (!progress) return undefined;
  const totalBytes = operatorsOf(plan).reduce((sum, each) => sum + (each.kind === 'scan' ? bytesOfScan(each) : 0), 0);
  return new Meter((counts) => progress({ ...counts, totalBytes }));
}

/** Gives a query its threads and its store for as long as `run` takes. A profile keeps it to one thread. */
async function* running<Batch>(
  plan: Plan,
  environment: Environment,
  run: (runtime: Runtime) => AsyncIterable<Batch> | Iterable<Batch>,
  profile?: Profile,
): AsyncGenerator<Batch> {
  const { context, addedFiles, startWorker } = environment;
  const resources = resourcesOf(context);
  const store = new PieceStore(resources.memory / 2);
  const pool = startWorker && resources.threads > 1 && !profile ? new Pool(startWorker) : undefined;
  const meter = meterOf(plan, environment);
  const runtime = createRuntime(
    { context, addedFiles, findFunction: (name) => environment.findFunction(name), resources, store, pool, meter },
    profile,
  );
  try {
    yield* run(runtime);
  } finally {
    await pool?.close();
    store.close();
  }
  const { count, first } = runtime.misfits;
  if (count > 0)
    context.notice(`${count} ${count === 1 ? 'value was' : 'values were'} read as NULL. The first: ${first}`);
}

/** Runs a whole query, and gives its rows as the outside world knows values. */
export async function* runPlan(
  plan: Plan,
  environment: Environment,
  profile?: Profile,
): AsyncGenerator<readonly Row[]> {
  const bigints = columnsOf(plan).flatMap(({ type }, index) => (type.kind === 'bigint' ? [index] : []));
  for await (const batch of running(plan, environment, (runtime) => runtime.execute(plan), profile)) {
    for (const index of bigints)
      for (const row of batch) if (typeof row[index] === 'number') row[index] = BigInt(row[index]);
    yield batch;
  }
}

/** The same as whole lines of UTF-8. */
export function runAsLines(plan: Plan, format: LineFormat, environment: Environment): AsyncGenerator<Uint8Array> {
  return running(plan, environment, (runtime) => streamLines(plan, format, runtime));
}
