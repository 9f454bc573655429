import { defineUdf, t } from '@skep/core';
import { arrayAndItem } from './shared/common-type.js';
import { searcher } from './shared/search.js';
import { anyArray } from './shared/types.js';

export const arrayContains = defineUdf({
  name: 'array_contains',
  summary: 'Whether an array holds a value; false if either is NULL.',
  args: [anyArray.as('array').nullable(), t.any.as('value').nullable()],
  coerce: arrayAndItem,
  returns: t.boolean,
  setup({ types }) {
    const indexOf = searcher(types[1]);
    return (array, value) => array !== null && value !== null && indexOf(array, value) >= 0;
  },
  examples: [
    { args: [['a', 'b'], 'b'], result: true },
    { args: [['a', null], null], result: false },
  ],
});
