import { type AggregateSteps, arrayType, BIGINT, defineUdaf, structType, t, type Value } from '@skep/core';
import { checkSize, size } from './shared/sizes.js';
import { type Counted, type Tally, tallying } from './shared/tally.js';

type Ranking = readonly { readonly value: Value; readonly count: bigint }[];

export const topK = defineUdaf({
  name: 'top_k',
  summary: 'The k most frequent values with their exact counts, the most frequent first.',
  details: 'Equally frequent values come in ascending order. For the k largest values, use max_by(x, x, k).',
  args: [t.any.as('value'), size.as('k')],
  coerce: (call) => checkSize(call, 1, 'The k of top_k'),
  returns: t.computed<Ranking>('array<struct<value:any,count:bigint>>', ({ types }) =>
    arrayType(
      structType([
        { name: 'value', type: types[0] },
        { name: 'count', type: BIGINT },
      ]),
    ),
  ),
  setup(site): AggregateSteps<[Value, number], Ranking, Tally<Value>, Counted<Value>[]> {
    const k = site.constants[1] as number;
    const { add, top, ...steps } = tallying(site.types[0]);
    return {
      ...steps,
      iterate: (tally, value) => add(tally, value, 1),
      terminate: (tally) => top(tally, k).map(({ value, count }) => ({ value, count: BigInt(count) })),
    };
  },
  examples: [
    {
      args: [
        ['a', 1],
        ['b', 1],
        ['b', 1],
      ],
      result: [{ value: 'b', count: 2n }],
    },
  ],
});
