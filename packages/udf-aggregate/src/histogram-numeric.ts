import { defineUdaf, t } from '@skep/core';
import { histogramSteps } from './shared/histogram.js';
import { checkSize, size } from './shared/sizes.js';
import { quantity } from './shared/types.js';

export const histogramNumeric = defineUdaf({
  name: 'histogram_numeric',
  summary: 'A histogram with bins of varying width, each given by its centre x and its height y.',
  details: 'With more distinct values than bins, it is an approximation that depends on the order of the rows.',
  args: [quantity.as('x'), size.as('bins')],
  coerce: (call) => checkSize(call, 1, 'The number of bins of histogram_numeric', 2),
  returns: t.array(t.struct({ x: t.double, y: t.double })),
  setup: ({ constants }) =>
    histogramSteps(constants[1] as number, ({ centres, counts }) => centres.map((x, i) => ({ x, y: counts[i] }))),
  examples: [
    {
      args: [
        [1, 2],
        [2, 2],
        [9, 2],
      ],
      result: [
        { x: 1.5, y: 2 },
        { x: 9, y: 1 },
      ],
    },
  ],
});
