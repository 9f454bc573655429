import { defineUdf, t } from '@skep/core';
import { alike } from './shared/common-type.js';
import { setOperations } from './shared/sets.js';
import { anyArray, elementType } from './shared/types.js';

export const arraysOverlap = defineUdf({
  name: 'arrays_overlap',
  summary: 'Whether two arrays have an item in common.',
  details: 'As with IN, the result is NULL when only a NULL item could have matched.',
  args: [anyArray.as('a'), anyArray.as('b')],
  coerce: alike,
  returns: t.boolean,
  setup(site) {
    const { membership } = setOperations(elementType(site));
    return (a, b) => {
      const inSecond = membership(b);
      if (a.some((item) => item !== null && inSecond(item))) return true;
      return a.length > 0 && b.length > 0 && (a.includes(null) || b.includes(null)) ? null : false;
    };
  },
  examples: [
    {
      args: [
        [1, 2],
        [2, 3],
      ],
      result: true,
    },
    { args: [[1], [3]], result: false },
    { args: [[1, null], [3]], result: null },
  ],
});
