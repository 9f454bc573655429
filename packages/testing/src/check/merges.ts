import { type AggregateFunction, describeCall, sqlLiteral, type Value } from '@skep/core';
import fc from 'fast-check';
import { arbitraryRuns } from './arbitrary-runs.js';
import { MERGING_MODES, type Mode, type Runs, SINGLE_PASS, type Stages, stagesOf } from './modes.js';
import type { Subject } from './subject.js';
import type { TypedRows } from './typed-call.js';

const DEFAULT_SEED = 1;
const DEFAULT_RUNS = 100;

async function checkModes(subject: Subject, stages: Stages, runs: Runs, expected: Value): Promise<void> {
  const rows = runs.flat();
  for (const mode of MERGING_MODES) {
    const actual = await compute(subject, stages, runs, mode);
    if (subject.options.approximate || subject.matches(actual, expected)) continue;
    throw new Error(
      `${describeCall(subject.definition, rows)} gives ${sqlLiteral(expected)} ${SINGLE_PASS.describe(runs)}, ` +
        `but ${sqlLiteral(actual)} when ${mode.describe(runs)}.`,
    );
  }
}

function compute(subject: Subject, stages: Stages, runs: Runs, mode: Mode): Promise<Value> {
  const how = mode === SINGLE_PASS ? mode.describe(runs) : `when ${mode.describe(runs)}`;
  return subject.attempt(runs.flat(), how, () => mode.compute(stages, runs));
}

/** Throws, with the smallest input that it finds, if the way that rows are split changes an aggregate's result. */
export async function checkMerges(subject: Subject, example: TypedRows): Promise<void> {
  const { seed = DEFAULT_SEED, runs: numRuns = DEFAULT_RUNS, nulls = true } = subject.options;
  const stages = await stagesOf(subject.definition as AggregateFunction, example.call);
  const singlePass = (runs: Runs): Promise<Value> => compute(subject, stages, runs, SINGLE_PASS);
  await checkModes(subject, stages, [[]], await singlePass([[]]));

  const property = fc.asyncProperty(arbitraryRuns(example, nulls), async (runs) => {
    // A function may refuse values that were made up for it.
    const expected = await singlePass(runs).catch(() => undefined);
    if (expected !== undefined) await checkModes(subject, stages, runs, expected);
  });
  const { failed, errorInstance } = await fc.check(property, { seed, numRuns });
  if (failed) throw errorInstance;

  const oneRowEach = example.rows.map((row) => [row]);
  await checkModes(subject, stages, oneRowEach, await singlePass(oneRowEach));
}
