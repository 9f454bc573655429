// A pipeline is a source, the steps that handle its rows one at a time, and a sink: all compiled into one loop.

import type { Plan } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import { newLoop } from './compile/expression.js';
import type { Loop } from './compile/loop.js';
import { openOrigin } from './origins.js';
import type { Runtime } from './runtime.js';
import { type Feed, rowFeeder, type Share, type Sink, type Source, type Step, WHOLE } from './stage.js';
import { chainOf, type Streaming } from './steps/chain.js';
import { prepareStep } from './steps/index.js';

/** Handles a piece of input. It yields wherever the sink is full. */
type Compiled = (input: unknown) => Iterable<void> | undefined;

/** Runs shares of the input into the sink. It pauses after each piece of input, and whenever the sink is full. */
export type Pipeline = (shares?: Iterable<Share>) => AsyncGenerator<void>;

interface Link {
  readonly plan: Streaming;
  readonly step: Step;
}

function emitCount(plan: Plan, loop: Loop, runtime: Runtime): void {
  const counter = runtime.counterOf?.(plan);
  if (counter !== undefined) loop.line(`${loop.ref(counter)}.rows++;`);
}

/** The steps from one operator on, compiled once for each source that feeds them. */
class Driver {
  private readonly compiled = new Map<Source, Compiled>();

  constructor(
    private readonly origin: Plan,
    private readonly links: readonly Link[],
    private readonly sink: Sink,
    private readonly runtime: Runtime,
  ) {}

  async *drive(feeds: AsyncIterable<Feed>): AsyncGenerator<void> {
    for await (const { source, input } of feeds) {
      const run = this.compiled.get(source) ?? (await this.compile(source));
      for (const _ of run(input) ?? []) yield;
      yield;
    }
  }

  private async compile(source: Source): Promise<Compiled> {
    const { origin, links, sink, runtime } = this;
    const loop = newLoop(runtime);
    // One input row can make any number of rows, which must not all be held at once.
    const pauses = sink.hasEnough !== undefined && links.some(({ step }) => step.multiplies);
    function emitFrom(index: number): void {
      emitCount(links[index - 1]?.plan ?? origin, loop, runtime);
      if (index < links.length) links[index].step.emit(loop, () => emitFrom(index + 1));
      else {
        sink.emit(loop);
        if (pauses) loop.line(`if (${loop.ref(sink)}.hasEnough) yield;`);
      }
    }
    source(loop, () => emitFrom(0));
    const compiled = await loop.compile<Compiled>(pauses ? 'function*' : 'function');
    this.compiled.set(source, compiled);
    return compiled;
  }
}

async function prepare(plan: Plan, sink: Sink, runtime: Runtime): Promise<Pipeline> {
  const { steps, origin } = chainOf(plan);
  const links: Link[] = [];
  for (const step of steps) links.push({ plan: step, step: await prepareStep(step, runtime) });
  const feedsOf = await openOrigin(origin, runtime);
  const driver = new Driver(origin, links, sink, runtime);
  return async function* run(shares = [WHOLE]) {
    for (const share of shares) yield* driver.drive(feedsOf(share));
    for (const [i, { plan: owner, step }] of links.entries()) {
      const rest = step.remainder && rowFeeder(columnsOf(owner))(step.remainder());
      if (rest) yield* new Driver(owner, links.slice(i + 1), sink, runtime).drive(rest);
    }
  };
}

/** What its first run builds, such as a join's hash table and the compiled loop, serves the later ones too. */
export function pipelineOf(plan: Plan, sink: Sink, runtime: Runtime): Pipeline {
  let prepared: Pipeline | undefined;
  return async function* run(shares) {
    prepared ??= await prepare(plan, sink, runtime);
    yield* prepared(shares);
  };
}
