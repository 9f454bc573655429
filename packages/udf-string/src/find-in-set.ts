import { defineUdf, t } from '@skep/core';

export const findInSet = defineUdf({
  name: 'find_in_set',
  summary: 'The place, from 1, of an item in a list separated by commas; 0 if it is not there.',
  args: [t.string.as('item'), t.string.as('list')],
  returns: t.int,
  evaluate(item, list) {
    for (let start = 0, place = 1; start <= list.length; place++) {
      const comma = list.indexOf(',', start);
      const end = comma < 0 ? list.length : comma;
      if (end - start === item.length && list.startsWith(item, start)) return place;
      start = end + 1;
    }
    return 0;
  },
  examples: [
    { args: ['drone', 'queen,drone,worker'], result: 2 },
    { args: ['work', 'queen,drone,worker'], result: 0 },
  ],
});
