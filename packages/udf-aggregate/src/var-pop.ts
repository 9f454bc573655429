import { defineUdaf, t } from '@skep/core';
import { spreadSteps } from './shared/spread.js';
import { quantityOrText } from './shared/types.js';

export const varPop = defineUdaf({
  name: 'var_pop',
  aliases: ['variance'],
  summary: 'The population variance.',
  args: [quantityOrText.as('x')],
  returns: t.double,
  ...spreadSteps((squares, count) => squares / count),
  examples: [
    { args: [[1], [2], [3], [4]], result: 1.25 },
    { args: [[7]], result: 0 },
  ],
});
