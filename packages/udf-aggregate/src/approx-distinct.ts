import { type AggregateSteps, defineUdaf, identityOf, t, type Value } from '@skep/core';
import { fingerprint } from './shared/fingerprint.js';
import { addHash, addSketch, estimate, type Sketch } from './shared/hyper-log-log.js';

export const approxDistinct = defineUdaf({
  name: 'approx_distinct',
  aliases: ['approx_count_distinct'],
  summary: 'An estimate of the number of distinct values, in bounded memory.',
  details: "Up to 1,024 values it is exact. Beyond, its standard error is 0.8%, and the estimate is not Hive's.",
  args: [t.any.as('value')],
  returns: t.bigint,
  setup({ types }): AggregateSteps<[Value], bigint, Sketch> {
    const identity = identityOf(types[0]);
    return {
      init: () => new Set(),
      iterate: (sketch, value) => addHash(sketch, fingerprint(identity(value))),
      merge: addSketch,
      terminate: (sketch) => BigInt(estimate(sketch)),
    };
  },
  examples: [{ args: [['a'], ['b'], ['a'], [null]], result: 2n }],
});
