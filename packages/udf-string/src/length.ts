import { defineUdf, overload, t } from '@skep/core';
import { countCharacters } from './positions.js';

export const length = defineUdf({
  name: 'length',
  aliases: ['char_length', 'character_length'],
  summary: 'The number of characters in a text, or of bytes in a binary.',
  overloads: [
    overload({ args: [t.text.as('text')], returns: t.int, evaluate: countCharacters }),
    overload({ args: [t.binary.as('bytes')], returns: t.int, evaluate: (bytes) => bytes.length }),
  ],
  examples: [
    { args: ['hive'], result: 4 },
    { args: ['蜜蜂🐝'], result: 3 },
  ],
});
