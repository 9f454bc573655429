import { defineUdaf, t } from '@skep/core';
import { spreadSteps } from './shared/spread.js';
import { quantityOrText } from './shared/types.js';

export const stddevPop = defineUdaf({
  name: 'stddev_pop',
  aliases: ['std', 'stddev'],
  summary: 'The population standard deviation.',
  args: [quantityOrText.as('x')],
  returns: t.double,
  ...spreadSteps((squares, count) => Math.sqrt(squares / count)),
  examples: [
    { args: [[1], [null], [5]], result: 2 },
    { args: [[7]], result: 0 },
  ],
});
