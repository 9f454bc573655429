import { defineUdf, t } from '@skep/core';
import { anyText } from './arguments.js';

export const elt = defineUdf({
  name: 'elt',
  summary: 'The text at a place, from 1, among the other arguments; NULL if there is none.',
  args: [t.int.as('place').lenient(), anyText.as('first').nullable(), anyText.as('others').nullable().rest()],
  returns: t.string,
  evaluate: (place, ...texts) => (place >= 1 && place <= texts.length ? texts[place - 1] : null),
  examples: [
    { args: [2, 'queen', 'drone'], result: 'drone' },
    { args: [3, 'queen', 'drone'], result: null },
  ],
});
