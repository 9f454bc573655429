import { defineUdf, t } from '@skep/core';

/** Few enough for the arguments of one call. */
const BATCH = 4096;

export const reverse = defineUdf({
  name: 'reverse',
  summary: 'The characters of a text in reverse order.',
  args: [t.string.as('text')],
  returns: t.string,
  evaluate(text) {
    let reversed = '';
    for (let i = text.length - 1; i >= 0; ) {
      const units: number[] = [];
      while (i >= 0 && units.length < BATCH) {
        const unit = text.charCodeAt(i--);
        if ((unit & 0xfc00) === 0xdc00 && i >= 0) units.push(text.charCodeAt(i--));
        units.push(unit);
      }
      reversed += String.fromCharCode(...units);
    }
    return reversed;
  },
  examples: [{ args: ['hive🐝'], result: '🐝evih' }],
});
