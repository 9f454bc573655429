import { defineUdaf, t } from '@skep/core';
import { spreadSteps } from './shared/spread.js';
import { quantityOrText } from './shared/types.js';

export const varSamp = defineUdaf({
  name: 'var_samp',
  summary: 'The sample variance; NULL for a single value.',
  args: [quantityOrText.as('x')],
  returns: t.double,
  ...spreadSteps((squares, count) => (count > 1 ? squares / (count - 1) : null)),
  examples: [
    { args: [[2], [4], [9]], result: 13 },
    { args: [[7]], result: null },
  ],
});
