import { defineUdf, encodeUtf8, t } from '@skep/core';

export const ascii = defineUdf({
  name: 'ascii',
  summary: "The code of a text's first character, or 0 if it is empty.",
  details: "Beyond ASCII it is the character's first byte in UTF-8, as a negative number.",
  args: [t.string.as('text')],
  returns: t.int,
  evaluate(text) {
    if (text === '') return 0;
    const unit = text.charCodeAt(0);
    return unit < 128 ? unit : encodeUtf8(text.slice(0, 2))[0] - 256;
  },
  examples: [
    { args: ['Bee'], result: 66 },
    { args: ['é'], result: -61 },
  ],
});
