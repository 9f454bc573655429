import { defineUdtf, t } from '@skep/core';
import { elementsOf } from './json/elements.js';

export const jsonExplode = defineUdtf({
  name: 'json_explode',
  summary: 'One row for each element of a JSON array, spelled as by json_to_array; none for anything else.',
  args: [t.string.as('json')],
  columns: [t.string.as('col')],
  process: (json) => elementsOf(json)?.map((element) => [element] as const) ?? [],
  examples: [
    { args: ['[{"id": 1}, "two"]'], result: [['{"id":1}'], ['two']] },
    { args: ['{}'], result: [] },
  ],
});
