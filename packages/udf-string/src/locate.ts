import { defineUdf, t } from '@skep/core';
import { anyText } from './arguments.js';
import { offsetFromStart, positionAt } from './positions.js';
import { utf8Length } from './utf8.js';

export const locate = defineUdf({
  name: 'locate',
  aliases: ['position'],
  summary: 'The position, from 1, at which a text first holds another, at or after `start`; 0 if it does not.',
  args: [anyText.as('sought'), anyText.as('text'), t.int.as('start').lenient().nullable().default(1)],
  returns: t.int,
  evaluate(sought, text, start) {
    if (start === null || start < 1) return 0;
    // Hive finds the empty text at 1, from any start that lies within the bytes.
    if (sought === '') return start - 1 <= utf8Length(text) ? 1 : 0;
    return positionAt(text, text.indexOf(sought, offsetFromStart(text, start - 1)));
  },
  examples: [
    { args: ['ee', 'beekeeper'], result: 2 },
    { args: ['ee', 'beekeeper', 3], result: 5 },
    { args: ['wasp', 'beekeeper'], result: 0 },
  ],
});
