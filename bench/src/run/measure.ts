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

/** The medians of a contestant's runs, and the wall time of each. */
type Timing = Usage & { readonly runs: readonly number[] };

export interface Result {
  readonly name: string;
  readonly inputBytes: number;
  readonly inputObjects?: number;
  readonly target?: Target;
  readonly skep: Timing;
  /** DuckDB in its fastest form, or `node -e 0`. */
  readonly rival?: Timing & { readonly query?: string };
}

interface Rival extends Contestant {
  readonly query?: string;
  readonly usages: Usage[];
}

/** A form of DuckDB's query that was this much slower than the best in the first run is not run again. */
const OUT_OF_THE_RACE = 1.5;

/** A rival gets no more turns after this long. Its fastest run then counts, which gives it the benefit of the doubt. */
const SECONDS_FOR_A_RIVAL = 10;

/** Start-up is brief, and so noisy. */
const MORE_RUNS_FOR_START = 5;

const BYTES_PER_OBJECT = 250;

function timing(usages: readonly Usage[], runs: number): Timing {
  const [fastest] = usages.toSorted((a, b) => a.wallSeconds - b.wallSeconds);
  return { ...(usages.length < runs ? fastest : medianUsage(usages)), runs: usages.map((usage) => usage.wallSeconds) };
}

/** Runs each contestant in turn, so that a slow minute of the machine falls on all alike. */
function alternate(ours: Contestant, rivals: readonly Rival[], runs: number): Pick<Result, 'skep' | 'rival'> {
  const ourUsages: Usage[] = [];
  while (ourUsages.length < runs) {
    ourUsages.push(ours.run());
    for (const { run, usages } of rivals) {
      const spent = usages.reduce((sum, usage) => sum + usage.wallSeconds, 0);
      if (usages.length < runs && spent < SECONDS_FOR_A_RIVAL) usages.push(run());
    }
  }
  const ranked = rivals.map(({ usages, query }) => ({ ...timing(usages, runs), query }));
  return { skep: timing(ourUsages, runs), rival: ranked.sort((a, b) => a.wallSeconds - b.wallSeconds)[0] };
}

async function race(benchmark: Case, setting: Setting, runs: number): Promise<Pick<Result, 'skep' | 'rival'>> {
  const kind = benchmark.target?.kind ?? 'speed';
  const ours = skep(benchmark, setting);

  // This run fills the system's file cache, so each run of DuckDB that checks the answer can count as its first.
  const first = ours.run();
  const answer = ours.answer();
  const forms: Rival[] = [];
  for (const form of duckdb(benchmark, setting).slice(0, kind === 'speed' ? undefined : 1)) {
    forms.push({ ...form, usages: [form.run()] });
    await checkSameRows(answer, form.answer(), benchmark.ordered ?? false);
  }
  if (kind === 'memory') return { skep: timing([first], 1) };

  const best = Math.min(...forms.map(({ usages }) => usages[0].wallSeconds));
  const rivals: Rival[] = {
    speed: forms.filter(({ usages }) => usages[0].wallSeconds <= best * OUT_OF_THE_RACE),
    start: [{ ...bareNode(setting), usages: [] }],
    alone: [],
  }[kind];
  return alternate(ours, rivals, kind === 'start' ? runs * MORE_RUNS_FOR_START : runs);
}

export async function measure(benchmark: Case, { size, runs, threads }: Options): Promise<Result> {
  const { name, data, scale = 1, bytes = Math.ceil(size * scale), library, target } = benchmark;
  const objects = library === 'addRows' ? Math.ceil(bytes / BYTES_PER_OBJECT) : undefined;
  const tables: Table[] = [];
  for (const dataset of data) tables.push({ dataset, folder: await prepare(dataset, bytes) });
  const timings = await withScratch((scratch) => race(benchmark, { tables, scratch, threads, objects }, runs));
  return { name, inputBytes: data.length === 0 ? 0 : bytes, inputObjects: objects, target, ...timings };
}
