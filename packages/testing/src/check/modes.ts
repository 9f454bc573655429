import {
  type AggregateFunction,
  type Aggregator,
  argumentPreparer,
  type Call,
  conformer,
  describeRows,
  pack,
  unpack,
  type Value,
} from '@skep/core';
import type { Rows } from './typed-call.js';

/** The rows of one group as threads or tasks might share them: each run becomes one partial. */
export type Runs = readonly Rows[];

/** One way for a cluster to compute an aggregate. */
export interface Mode {
  describe(runs: Runs): string;
  compute(stages: Stages, runs: Runs): Value;
}

function returnedState(step: string, state: unknown): unknown {
  if (state === undefined) throw new TypeError(`${step} returned nothing. Return the state.`);
  return state;
}

/** An aggregate's steps, joined into the stages that Hive has. */
export interface Stages {
  iterate(rows: Rows): unknown;
  /** Merges the states' partials into a new state. Each makes the trip to another thread on its way. */
  merge(states: readonly unknown[]): unknown;
  terminate(state: unknown): Value;
}

export async function stagesOf(definition: AggregateFunction, call: Call): Promise<Stages> {
  const binding = definition.bind(call);
  const steps: Aggregator = await binding.instantiate();
  const [prepare, conform] = [argumentPreparer(call, binding), conformer(binding.returns)];
  // The steps may change what they are given, and the same rows go through every mode.
  const copiers = call.types.map((type) => conformer(type));
  const travel = (partial: unknown): unknown =>
    unpack(structuredClone(pack(partial, binding.classes)), binding.classes);
  return {
    iterate: (rows) =>
      rows.reduce((state: unknown, row) => {
        const args = row.map((value, i) => copiers[i](value));
        return prepare(args) ? returnedState('iterate', steps.iterate(state, ...(args as never[]))) : state;
      }, steps.init()),
    merge: (states) =>
      states.reduce(
        (merged, state) => returnedState('merge', steps.merge(merged, travel(steps.terminatePartial(state)))),
        steps.init(),
      ),
    terminate: (state) => conform(steps.terminate(state)),
  };
}

function describeRuns(runs: Runs): string {
  return runs.map((rows) => `[${describeRows(rows)}]`).join(' + ');
}

export const SINGLE_PASS: Mode = {
  describe: () => 'in a single pass',
  compute: (stages, runs) => stages.terminate(stages.iterate(runs.flat())),
};

export const MERGING_MODES: readonly Mode[] = [
  {
    describe: (runs) => `merged from ${describeRuns(runs)}`,
    compute: (stages, runs) => stages.terminate(stages.merge(runs.map(stages.iterate))),
  },
  {
    describe: (runs) => `merged twice from ${describeRuns(runs)}`,
    compute(stages, runs) {
      const states = runs.map(stages.iterate);
      const middle = Math.ceil(states.length / 2);
      const halves = [states.slice(0, middle), states.slice(middle)].filter((half) => half.length > 0);
      return stages.terminate(stages.merge(halves.map(stages.merge)));
    },
  },
];
