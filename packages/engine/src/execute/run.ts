import type { Environment } from '../bind/environment.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf, operatorsOf } from '../plan/plan-tools.js';
import type { Row } from '../rows.js';
import { createRuntime } from './create-runtime.js';
import { PieceStore } from './exchange/pieces.js';
import { Meter } from './meter.js';
import type { Profile } from './profile.js';
import { resourcesOf } from './resources.js';
import { bytesOfScan } from './scan/splits.js';
import { Pool } from './threads/pool.js';

function meterOf(plan: Plan, { progress }: Environment): Meter | undefined {
  if (!progress) return undefined;
  const totalBytes = operatorsOf(plan).reduce((sum, each) => sum + (each.kind === 'scan' ? bytesOfScan(each) : 0), 0);
  return new Meter((counts) => progress({ ...counts, totalBytes }));
}

/** Runs a whole query, and gives its rows as the outside world knows values. A profile keeps it to one thread. */
export async function* runPlan(
  plan: Plan,
  environment: Environment,
  profile?: Profile,
): AsyncGenerator<readonly Row[]> {
  const { context, addedFiles, startWorker } = environment;
  const resources = resourcesOf(context);
  const store = new PieceStore(resources.memory / 2);
  const pool = startWorker && resources.threads > 1 && !profile ? new Pool(startWorker) : undefined;
  const meter = meterOf(plan, environment);
  const runtime = createRuntime(
    { context, addedFiles, findFunction: (name) => environment.findFunction(name), resources, store, pool, meter },
    profile,
  );
  const bigints = columnsOf(plan).flatMap(({ type }, index) => (type.kind === 'bigint' ? [index] : []));
  try {
    for await (const batch of runtime.execute(plan)) {
      for (const index of bigints)
        for (const row of batch) if (typeof row[index] === 'number') row[index] = BigInt(row[index]);
      if (batch.length > 0) yield batch;
    }
  } finally {
    await pool?.close();
    store.close();
  }
  const { count, first } = runtime.misfits;
  if (count > 0)
    context.notice(`${count} ${count === 1 ? 'value was' : 'values were'} read as NULL. The first: ${first}`);
}
