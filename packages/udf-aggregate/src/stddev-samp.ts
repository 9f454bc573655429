import { defineUdaf, t } from '@skep/core';
import { spreadSteps } from './shared/spread.js';
import { quantityOrText } from './shared/types.js';

export const stddevSamp = defineUdaf({
  name: 'stddev_samp',
  summary: 'The sample standard deviation; NULL for a single value.',
  args: [quantityOrText.as('x')],
  returns: t.double,
  ...spreadSteps((squares, count) => (count > 1 ? Math.sqrt(squares / (count - 1)) : null)),
  examples: [
    { args: [[1], [3], [5]], result: 2 },
    { args: [[7]], result: null },
  ],
});
