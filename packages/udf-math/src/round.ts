import { Decimal, defineUdf } from '@skep/core';
import { roundingOverloads } from './shared/rounding.js';

export const round = defineUdf({
  name: 'round',
  summary: 'A number rounded to some decimal places, with halves going away from zero.',
  details:
    'Negative places round to tens, hundreds and so on. A double is rounded by the digits that it prints as. ' +
    'For a decimal, the places must be a constant, since they decide the result type.',
  overloads: roundingOverloads('half-up'),
  examples: [
    { args: [-2.5], result: -3 },
    { args: [1.005, 2], result: 1.01 },
    { args: [1250, -2], result: 1300 },
    { args: [Decimal.of('9.95'), 1], result: Decimal.of('10.0') },
  ],
});
