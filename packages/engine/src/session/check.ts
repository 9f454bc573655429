import type { Catalog } from '../catalog/catalog.js';
import type { SkepError, Source } from '../errors.js';
import { Session } from './session.js';
import { forkState, type SessionState } from './state.js';

export interface CheckOptions {
  /** Only parse, for scripts whose tables live elsewhere. */
  readonly syntaxOnly?: boolean;
  /** Scripts that set the scene for each of the others, as `-i` does. */
  readonly init?: readonly Source[];
}

/** Checks scripts as if each were run by its own `skep -f`, in order: tables carry over, and settings do not. */
export async function checkScripts(
  state: SessionState,
  scripts: readonly Source[],
  { init = [], syntaxOnly }: CheckOptions,
): Promise<SkepError[]> {
  const errors: SkepError[] = [];
  const checkIn = async (start: SessionState, catalog: Catalog, sources: readonly Source[]): Promise<SessionState> => {
    const session = new Session(forkState(start, catalog));
    for (const source of sources) {
      await session.runScript(source, { syntaxOnly, onRows: () => {}, onError: (error) => errors.push(error) });
    }
    return session.state;
  };
  const scene = await checkIn(state, state.catalog.forCheck(), init);
  let previous = scene;
  for (const script of scripts) previous = await checkIn(scene, scene.catalog.forCheck(previous.catalog), [script]);
  return errors;
}
