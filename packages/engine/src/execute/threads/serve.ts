import type { MessagePort } from 'node:worker_threads';
import { type CallContext, unpack } from '@skep/core';
import type { Environment, RegisteredFunction } from '../../bind/environment.js';
import { createRuntime } from '../create-runtime.js';
import { buffersOf, PieceStore } from '../exchange/pieces.js';
import { mapValues, type Reply, type Request, toFailure } from './messages.js';
import { piecesOf, TASKS } from './tasks.js';

/** What a worker thread has in place of a session. */
export interface Workplace {
  readonly addedFiles: Environment['addedFiles'];
  context(notice: (message: string) => void): CallContext;
  load(origin: NonNullable<RegisteredFunction['origin']>): Promise<RegisteredFunction['definition']>;
}

/** Answers the requests of one query, in order. */
export function serveTasks(port: MessagePort, workplace: Workplace): void {
  let store: PieceStore | undefined;
  let queue = Promise.resolve();

  async function answer({ kind, plan, functions, resources }: Request): Promise<void> {
    const notices = new Set<string>();
    try {
      const loaded = new Map<string, RegisteredFunction>();
      for (const [name, { origin, foreign }] of functions)
        loaded.set(name, { definition: await workplace.load(origin), foreign });
      store ??= new PieceStore(resources.memory / 2);
      const context = workplace.context((message) => notices.add(message));
      const runtime = createRuntime({
        context,
        addedFiles: workplace.addedFiles,
        findFunction: (name) => loaded.get(name),
        resources,
        store,
      });
      const result = await TASKS[kind](mapValues(plan, unpack), runtime);
      port.postMessage(
        { notices: [...notices], result, misfits: runtime.misfits } satisfies Reply,
        buffersOf(piecesOf(result)),
      );
    } catch (error) {
      port.postMessage({ notices: [...notices], failure: toFailure(error) } satisfies Reply);
    }
  }

  port.on('message', (request: Request) => {
    queue = queue.then(() => answer(request));
  });
}
