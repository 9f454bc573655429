import { type AggregateSteps, defineUdaf, type Identity, identityOf, t, type Value } from '@skep/core';
import { detacher } from './shared/detacher.js';
import { arrayOfValues } from './shared/lists.js';

type Seen = Map<Identity, Value>;

export const collectSet = defineUdaf({
  name: 'collect_set',
  summary: 'An array of the distinct values that are not NULL, in order of first sight.',
  args: [t.any.as('value')],
  returns: arrayOfValues,
  setup({ types }): AggregateSteps<[Value], Value[], Seen, Value[]> {
    const [identity, own] = [identityOf(types[0]), detacher(types[0])];
    function add(seen: Seen, value: Value): Seen {
      if (seen.has(identity(value))) return seen;
      const kept = own(value);
      return seen.set(identity(kept), kept);
    }
    return {
      init: () => new Map(),
      iterate: add,
      terminatePartial: (seen) => [...seen.values()],
      merge: (seen, values) => values.reduce(add, seen),
      terminate: (seen) => [...seen.values()],
    };
  },
  examples: [{ args: [['b'], [null], ['a'], ['b']], result: ['b', 'a'] }],
});
