import { defineUdf } from '@skep/core';
import { sameText, typedText } from './arguments.js';
import { keepingType } from './same-type.js';

export const lower = defineUdf({
  name: 'lower',
  aliases: ['lcase'],
  summary: 'A text in lower case.',
  args: [typedText.as('text')],
  returns: sameText,
  setup: keepingType((text) => text.toLowerCase()),
  examples: [{ args: ['Hive'], result: 'hive' }],
});
