import type { Case, Target } from '../cases/case.js';
import { prepare } from '../datasets/dataset.js';
import { withScratch } from '../paths.js';
import { bareNode, type Contestant, duckdb, type Setting, skep, type Table } from './contestants.js';
import { medianUsage, type Usage } from './process.js';
import { checkSameRows } from './same-rows.js';

export interface Options {
  readonly size: number;
  readonly runs: number;
  readonly threads?: number;
}

export interface Result {
  readonly name: string;
  readonly inputBytes: number;
  readonly target?: Target;
  readonly skep: Usage;
  /** DuckDB in its fastest form, or `node -e 0`. */
  readonly rival?: Usage & { readonly query?: string };
}

type Rival = Contestant & { readonly query?: string };

/** A form of DuckDB's query that was this much slower than the best in the first run is not run again. */
const OUT_OF_THE_RACE = 1.5;

/** Start-up is brief, and so noisy. */
const MORE_RUNS_FOR_START = 5;

/** Runs each contestant in turn, so that a slow minute of the machine falls on all alike. */
function alternate(contestants: readonly Contestant[], runs: number): Usage[] {
  const rounds = Array.from({ length: runs }, () => contestants.map((contestant) => contestant.run()));
  return contestants.map((_, i) => medianUsage(rounds.map((round) => round[i])));
}

async function race(benchmark: Case, setting: Setting, runs: number): Promise<Pick<Result, 'skep' | 'rival'>> {
  const kind = benchmark.target?.kind ?? 'speed';
  const ours = skep(benchmark, setting);
  const forms = duckdb(benchmark, setting).slice(0, kind === 'speed' ? undefined : 1);

  // The first run of each checks the answer and fills the system's file cache.
  const first = ours.run();
  const answer = ours.answer();
  const seconds: number[] = [];
  for (const form of forms) {
    seconds.push(form.run().wallSeconds);
    await checkSameRows(answer, form.answer(), benchmark.ordered ?? false);
  }
  if (kind === 'memory') return { skep: first };

  const rivals: Rival[] = {
    speed: forms.filter((_, i) => seconds[i] <= Math.min(...seconds) * OUT_OF_THE_RACE),
    start: [bareNode(setting)],
    alone: [],
  }[kind];
  const [usage, ...others] = alternate([ours, ...rivals], kind === 'start' ? runs * MORE_RUNS_FOR_START : runs);
  const ranked = others.map((other, i) => ({ ...other, query: rivals[i].query }));
  return { skep: usage, rival: ranked.sort((a, b) => a.wallSeconds - b.wallSeconds)[0] };
}

export async function measure(benchmark: Case, { size, runs, threads }: Options): Promise<Result> {
  const { name, data, scale = 1, target } = benchmark;
  const inputBytes = data.length === 0 ? 0 : Math.ceil(size * scale);
  const tables: Table[] = [];
  for (const dataset of data) tables.push({ dataset, folder: await prepare(dataset, inputBytes) });
  const usages = await withScratch((scratch) => race(benchmark, { tables, scratch, threads }, runs));
  return { name, inputBytes, target, ...usages };
}
