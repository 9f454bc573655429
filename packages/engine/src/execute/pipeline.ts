// A pipeline is a source, the steps that handle its rows one at a time, and a sink: all compiled into one loop.

import type { Column } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import type { Row } from '../rows.js';
import { newLoop } from './compile/expression.js';
import type { Loop } from './compile/loop.js';
import { feedsOf } from './origins.js';
import { BATCH_ROWS, type Runtime } from './runtime.js';
import { type Feed, rowFeeds, type Source, type Step } from './stage.js';
import { chainOf, type Streaming } from './steps/chain.js';
import { prepareStep } from './steps/index.js';

type Compiled = (input: unknown) => Iterable<Row[]>;

/** Where a pipeline's rows end up: gathered into batches of these columns, or handed to code that keeps what it needs. */
export type Sink = { readonly columns: readonly Column[] } | { readonly emit: (loop: Loop) => void };

interface Link {
  readonly plan: Streaming;
  readonly step: Step;
}

function emitCount(plan: Plan, loop: Loop, runtime: Runtime): void {
  const counter = runtime.counterOf?.(plan);
  if (counter !== undefined) loop.line(`${loop.ref(counter)}.rows++;`);
}

async function compile(
  origin: Plan,
  source: Source,
  links: readonly Link[],
  sink: Sink,
  runtime: Runtime,
): Promise<Compiled> {
  const loop = newLoop(runtime);
  // One input row can make any number of rows, which must not all be held at once.
  const pauses = 'columns' in sink && links.some(({ step }) => step.multiplies);
  function emitFrom(index: number): void {
    emitCount(links[index - 1]?.plan ?? origin, loop, runtime);
    if (index < links.length) links[index].step.emit(loop, () => emitFrom(index + 1));
    else if ('emit' in sink) sink.emit(loop);
    else {
      loop.line(`rows.push([${sink.columns.map((column) => loop.column(column))}]);`);
      if (pauses) loop.line(`if (rows.length === ${BATCH_ROWS}) { yield rows; rows = []; }`);
    }
  }
  loop.line('let rows = [];');
  source(loop, () => emitFrom(0));
  loop.line(pauses ? 'yield rows;' : 'return [rows];');
  return loop.compile<Compiled>(pauses ? 'function*' : 'function');
}

async function* drive(
  origin: Plan,
  feeds: AsyncIterable<Feed>,
  links: readonly Link[],
  sink: Sink,
  runtime: Runtime,
): AsyncGenerator<Row[]> {
  const compiled = new Map<Source, Compiled>();
  for await (const { source, input } of feeds) {
    const run = compiled.get(source) ?? (await compile(origin, source, links, sink, runtime));
    compiled.set(source, run);
    yield* run(input);
  }
}

/** Runs a plan's rows into a sink. It gives a batch after each piece of input, which is empty if the sink gathers none. */
export async function* runPipeline(plan: Plan, sink: Sink, runtime: Runtime): AsyncGenerator<Row[]> {
  const { steps, origin } = chainOf(plan);
  const links: Link[] = [];
  for (const step of steps) links.push({ plan: step, step: await prepareStep(step, runtime) });
  yield* drive(origin, await feedsOf(origin, runtime), links, sink, runtime);
  for (const [i, { plan: owner, step }] of links.entries()) {
    if (step.remainder)
      yield* drive(owner, rowFeeds(columnsOf(owner), step.remainder()), links.slice(i + 1), sink, runtime);
  }
}
