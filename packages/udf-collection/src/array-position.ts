import { defineUdf, t } from '@skep/core';
import { arrayAndItem } from './shared/common-type.js';
import { searcher } from './shared/search.js';
import { anyArray } from './shared/types.js';

export const arrayPosition = defineUdf({
  name: 'array_position',
  summary: 'Where a value first occurs in an array, counting from 1; 0 if it does not.',
  args: [anyArray.as('array'), t.any.as('value')],
  coerce: arrayAndItem,
  returns: t.int,
  setup({ types }) {
    const indexOf = searcher(types[1]);
    return (array, value) => indexOf(array, value) + 1;
  },
  examples: [
    { args: [['a', 'b', 'b'], 'b'], result: 2 },
    { args: [['a'], 'z'], result: 0 },
  ],
});
