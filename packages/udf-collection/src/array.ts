import { type ArrayValue, arrayType, defineUdf, STRING, t } from '@skep/core';
import { itemType } from './shared/common-type.js';

export const array = defineUdf({
  name: 'array',
  summary: 'An array of the arguments, converted to their common type.',
  args: [t.any.as('items').nullable().rest()],
  coerce({ types }) {
    const common = itemType('items of an array', types);
    return types.map(() => common);
  },
  returns: t.computed<ArrayValue>('array', ({ types }) => arrayType(types[0] ?? STRING)),
  evaluate: (...items) => items,
  examples: [
    { args: [1, null, 3], result: [1, null, 3] },
    { args: [1, 'a'], result: ['1', 'a'] },
  ],
});
