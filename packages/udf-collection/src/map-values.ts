import { type ArrayValue, arrayType, defineUdf, type MapType, t } from '@skep/core';
import { anyMap } from './shared/types.js';

export const mapValues = defineUdf({
  name: 'map_values',
  summary: 'The values of a map, in its order; an empty array for NULL.',
  args: [anyMap.as('map').nullable()],
  returns: t.computed<ArrayValue>('array', ({ types }) => arrayType((types[0] as MapType).value)),
  evaluate: (map) => (map === null ? [] : [...map.values()]),
  examples: [{ args: [new Map([['a', 1]])], result: [1] }],
});
