import type { Environment } from '../bind/environment.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Row } from '../rows.js';
import { execute } from './execute.js';
import { runPipeline } from './pipeline.js';
import type { Profile } from './profile.js';
import type { Runtime } from './runtime.js';

/** Runs a whole query, and gives its rows as the outside world knows values. */
export async function* runPlan(
  plan: Plan,
  environment: Environment,
  profile?: Profile,
): AsyncGenerator<readonly Row[]> {
  let misfits = 0;
  let firstMisfit = '';
  const runtime: Runtime = {
    context: environment.context,
    addedFiles: environment.addedFiles,
    findFunction: (name) => environment.findFunction(name),
    instances: new Map(),
    execute: (part) => (profile ? profile.measure(part, execute(part, runtime)) : execute(part, runtime)),
    feed: (part, emit) => runPipeline(part, { emit }, runtime),
    misfit(describe) {
      if (misfits++ === 0) firstMisfit = describe();
    },
    counterOf: profile && ((part) => profile.of(part)),
  };
  const bigints = columnsOf(plan).flatMap(({ type }, index) => (type.kind === 'bigint' ? [index] : []));
  for await (const batch of runtime.execute(plan)) {
    for (const index of bigints)
      for (const row of batch) if (typeof row[index] === 'number') row[index] = BigInt(row[index]);
    if (batch.length > 0) yield batch;
  }
  if (misfits > 0)
    environment.context.notice(
      `${misfits} ${misfits === 1 ? 'value was' : 'values were'} read as NULL. The first: ${firstMisfit}`,
    );
}
