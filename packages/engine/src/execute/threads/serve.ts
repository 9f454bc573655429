import type { MessagePort } from 'node:worker_threads';
import type { CallContext } from '@skep/core';
import type { Environment, RegisteredFunction } from '../../bind/environment.js';
import { unpackPlan } from '../../plan/packed.js';
import { createRuntime } from '../create-runtime.js';
import { type PieceStore, storeIn } from '../exchange/pieces.js';
import { Meter } from '../meter.js';
import { collectParts } from './collect.js';
import { type Reply, type Request, toFailure } from './messages.js';
import { streamPortions } from './stream.js';

/** How many replies a task may send before the first has been taken. */
const MOST_REPLIES_AHEAD = 128;

/** What a worker thread has in place of a session. */
export interface Workplace {
  readonly addedFiles: Environment['addedFiles'];
  context(notice: (message: string) => void): CallContext;
  load(origin: NonNullable<RegisteredFunction['origin']>): Promise<RegisteredFunction['definition']>;
}

/** Gives a function that sends a reply, and waits if too many are untaken. */
function sender(port: MessagePort): (reply: Reply) => Promise<void> {
  let ahead = 0;
  let wake = (): void => {};
  port.on('message', () => {
    ahead--;
    wake();
  });
  return async (reply) => {
    port.postMessage(reply);
    if (++ahead >= MOST_REPLIES_AHEAD) await new Promise<void>((resolve) => (wake = resolve));
  };
}

/** Does the tasks of one query. */
export function serveTasks(parent: MessagePort, workplace: Workplace): void {
  let store: PieceStore | undefined;

  async function* perform(request: Request, notices: Set<string>): AsyncGenerator<unknown> {
    const { task, functions, resources, spillFile, counts } = request;
    const loaded = new Map<string, RegisteredFunction>();
    for (const [name, { origin, foreign }] of functions) {
      loaded.set(name, { definition: await workplace.load(origin), foreign });
    }
    store ??= storeIn(spillFile, resources.memory / 2);
    const runtime = createRuntime({
      context: workplace.context((message) => notices.add(message)),
      addedFiles: workplace.addedFiles,
      findFunction: (name) => loaded.get(name),
      resources,
      store,
      meter: counts && new Meter(undefined, counts),
    });
    const plan = unpackPlan(request.plan);
    yield* task.kind === 'stream'
      ? streamPortions({ ...task, plan }, runtime)
      : collectParts({ ...task, plan }, runtime);
  }

  parent.on('message', async (request: Request) => {
    const send = sender(request.port);
    const notices = new Set<string>();
    try {
      for await (const value of perform(request, notices)) await send({ notices: [...notices], step: { value } });
      await send({ notices: [...notices], step: { done: true, value: undefined } });
    } catch (error) {
      await send({ notices: [...notices], failure: toFailure(error) });
    }
  });
}
