import { defineUdf, t } from '@skep/core';
import { elementsOf } from './json/elements.js';

export const jsonToArray = defineUdf({
  name: 'json_to_array',
  summary: 'The elements of a JSON array, or NULL for anything else.',
  details: 'Strings lose their quotes, numbers stay as they were written, and arrays and objects are compact JSON.',
  args: [t.string.as('json')],
  returns: t.array(t.string),
  evaluate: elementsOf,
  examples: [
    { args: ['["a", 1.50, null, {"id": 9007199254740993}]'], result: ['a', '1.50', null, '{"id":9007199254740993}'] },
    { args: ['[1] [2]'], result: null },
  ],
});
