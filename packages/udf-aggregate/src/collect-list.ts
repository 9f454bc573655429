import { type AggregateSteps, defineUdaf, t, type Value } from '@skep/core';
import { detacher } from './shared/detacher.js';
import { appendAll, arrayOfValues } from './shared/lists.js';

export const collectList = defineUdaf({
  name: 'collect_list',
  summary: 'An array of the values that are not NULL, in input order.',
  args: [t.any.as('value')],
  returns: arrayOfValues,
  setup({ types }): AggregateSteps<[Value], Value[], Value[]> {
    const own = detacher(types[0]);
    return {
      init: () => [],
      iterate(values, value) {
        values.push(own(value));
        return values;
      },
      merge: appendAll,
      terminate: (values) => values,
    };
  },
  examples: [
    { args: [['b'], [null], ['a'], ['b']], result: ['b', 'a', 'b'] },
    { args: [[null]], result: [] },
  ],
});
