import { Decimal, defineUdf } from '@skep/core';
import { wholeOverloads } from './shared/whole.js';

export const ceil = defineUdf({
  name: 'ceil',
  aliases: ['ceiling'],
  summary: 'The smallest whole number that is not below a number.',
  overloads: wholeOverloads('ceiling'),
  examples: [
    { args: [-2.9], result: -2n },
    { args: [Decimal.of('9.1')], result: Decimal.of('10') },
  ],
});
