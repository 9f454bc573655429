import { defineUdf, overload, t } from '@skep/core';
import { logarithm, naturalLog } from './shared/logarithm.js';

export const log = defineUdf({
  name: 'log',
  summary: 'The logarithm to a base, by default e; NULL unless the number is positive and the base is above 1.',
  overloads: [
    overload({ args: [t.double.as('x')], returns: t.double, evaluate: naturalLog }),
    overload({ args: [t.double.as('base'), t.double.as('x')], returns: t.double, evaluate: logarithm }),
  ],
  examples: [
    { args: [2, 8], result: 3 },
    { args: [1], result: 0 },
    { args: [0.5, 8], result: null },
  ],
});
