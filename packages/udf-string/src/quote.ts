import { defineUdf, t } from '@skep/core';
import { anyText } from './arguments.js';

export const quote = defineUdf({
  name: 'quote',
  summary: 'A text in single quotes, with a backslash before each single quote in it.',
  details: 'Backslashes are left as they are, so the result is not safe to run as SQL.',
  args: [anyText.as('text')],
  returns: t.string,
  evaluate: (text) => `'${text.replaceAll("'", "\\'")}'`,
  examples: [{ args: ["bee's"], result: "'bee\\'s'" }],
});
