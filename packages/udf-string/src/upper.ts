import { defineUdf } from '@skep/core';
import { sameText, typedText } from './arguments.js';
import { keepingType } from './same-type.js';

export const upper = defineUdf({
  name: 'upper',
  aliases: ['ucase'],
  summary: 'A text in upper case.',
  args: [typedText.as('text')],
  returns: sameText,
  setup: keepingType((text) => text.toUpperCase()),
  examples: [{ args: ['Hive'], result: 'HIVE' }],
});
