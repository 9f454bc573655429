import { defineUdf, t } from '@skep/core';
import { parseJson } from './json/tree.js';

export const jsonKeys = defineUdf({
  name: 'json_keys',
  summary: 'The distinct keys of a JSON object in order, or NULL for anything else.',
  args: [t.string.as('json')],
  returns: t.array(t.string),
  evaluate(json) {
    const object = parseJson(json);
    return object instanceof Map ? [...object.keys()] : null;
  },
  examples: [
    { args: ['{"b": 1, "2": {"c": 3}, "b": 4}'], result: ['b', '2'] },
    { args: ['[1]'], result: null },
  ],
});
