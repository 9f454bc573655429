import { defineUdf } from '@skep/core';
import { extremeFinder } from './shared/extreme.js';
import { anyArray, arrayItem, elementType } from './shared/types.js';

export const arrayMin = defineUdf({
  name: 'array_min',
  summary: 'The smallest item of an array, passing over NULL; NULL if there is none.',
  args: [anyArray.as('array')],
  returns: arrayItem,
  setup: (site) => extremeFinder(elementType(site), -1),
  examples: [{ args: [[2, null, 7]], result: 2 }],
});
