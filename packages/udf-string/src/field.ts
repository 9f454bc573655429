import { defineUdf, identityOf, t } from '@skep/core';

const candidate = t.primitive.nullable();

export const field = defineUdf({
  name: 'field',
  summary: 'The place, from 1, of a value among the other arguments; 0 if it is NULL or not there.',
  details: "Nothing is converted: `1`, `1L` and `'1'` all differ.",
  args: [candidate.as('value'), candidate.as('first'), candidate.as('others').rest()],
  returns: t.int,
  setup({ types }) {
    const identify = identityOf(types[0]);
    const places = types.flatMap(({ kind }, i) => (i > 0 && kind === types[0].kind ? [i] : []));
    return (...values) => {
      if (values[0] === null) return 0;
      const sought = identify(values[0]);
      for (const place of places) if (identify(values[place]) === sought) return place;
      return 0;
    };
  },
  examples: [
    { args: ['drone', 'queen', 'drone'], result: 2 },
    { args: [null, 'queen', null], result: 0 },
  ],
});
