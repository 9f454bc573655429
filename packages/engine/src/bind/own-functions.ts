import { ownAggregates } from '../execute/aggregate/own-aggregates.js';
import { windowFunctions } from '../execute/window/functions.js';
import { operators } from '../operators/index.js';
import type { Documented } from '../operators/operator.js';

const grouping: Documented = {
  name: 'grouping',
  usage: 'grouping(key, ...)',
  summary: 'A bit for each key, set if the row belongs to a grouping set that leaves that key out.',
};

/** The functions that the engine has itself, whichever collections it was given. */
export const ownFunctions: readonly Documented[] = [
  ...operators,
  ...ownAggregates.values(),
  ...windowFunctions.values(),
  grouping,
].filter((own) => own.usage !== undefined);
