import { type ArrayValue, arrayType, defineUdf, type MapType, t } from '@skep/core';
import { anyMap } from './shared/types.js';

export const mapKeys = defineUdf({
  name: 'map_keys',
  summary: 'The keys of a map, in its order; an empty array for NULL.',
  args: [anyMap.as('map').nullable()],
  returns: t.computed<ArrayValue>('array', ({ types }) => arrayType((types[0] as MapType).key)),
  evaluate: (map) => (map === null ? [] : [...map.keys()]),
  examples: [
    { args: [new Map([['a', 1]])], result: ['a'] },
    { args: [null], result: [] },
  ],
});
