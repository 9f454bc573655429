import {
  type AggregateFunction,
  caster,
  conformer,
  createContext,
  definitionOf,
  type HiveFunction,
  type HiveType,
  pack,
  type SortOrder,
  unpack,
  type Value,
} from '@skep/core';

export interface Site {
  readonly types: readonly HiveType[];
  /** The values of the last arguments, which the rows leave out. */
  readonly constants?: readonly Value[];
  readonly order?: readonly SortOrder[];
}

type Rows = readonly (readonly Value[])[];

/** Runs an aggregate as an engine does: a partial for each run of rows, sent to another thread and merged there. */
export async function aggregateRuns(fn: HiveFunction<AggregateFunction>, site: Site, runs: Rows[]): Promise<Value> {
  const { types, constants = [], order } = site;
  const context = createContext();
  const varying = types.slice(constants.length).map(() => undefined);
  const binding = definitionOf(fn).bind({ types, constants: [...varying, ...constants], order, context });
  const casts = types.map((type, i) => caster(type, binding.parameters[i], context));
  const steps = await binding.instantiate();
  const send = (state: unknown) =>
    unpack(structuredClone(pack(steps.terminatePartial(state), binding.classes)), binding.classes);
  const iterate = (state: unknown, row: readonly Value[]) => {
    const args = [...row, ...constants].map((value, i) => casts[i]?.(value));
    const skipped = args.some((value, i) => value === null && !binding.nullable[i]);
    return skipped ? state : steps.iterate(state, ...([...args, ...binding.padding] as never[]));
  };
  const merged = runs.reduce((all, rows) => steps.merge(all, send(rows.reduce(iterate, steps.init()))), steps.init());
  // On a cluster, a merged state can become a partial again.
  return conformer(binding.returns)(steps.terminate(steps.merge(steps.init(), send(merged))));
}
