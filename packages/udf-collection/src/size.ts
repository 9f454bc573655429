import { defineUdf, overload, t } from '@skep/core';
import { anyArray, anyMap } from './shared/types.js';

export const size = defineUdf({
  name: 'size',
  summary: 'The number of items in an array or of entries in a map; -1 for NULL.',
  overloads: [
    overload({ args: [anyArray.as('array').nullable()], returns: t.int, evaluate: (array) => array?.length ?? -1 }),
    overload({ args: [anyMap.as('map').nullable()], returns: t.int, evaluate: (map) => map?.size ?? -1 }),
  ],
  examples: [
    { args: [['a', null]], result: 2 },
    { args: [new Map([['a', 1]])], result: 1 },
    { args: [null], result: -1 },
  ],
});
