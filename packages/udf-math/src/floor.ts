import { Decimal, defineUdf } from '@skep/core';
import { wholeOverloads } from './shared/whole.js';

export const floor = defineUdf({
  name: 'floor',
  summary: 'The largest whole number that is not above a number.',
  overloads: wholeOverloads('floor'),
  examples: [
    { args: [-2.1], result: -3n },
    { args: [Decimal.of('7.9')], result: Decimal.of('7') },
  ],
});
