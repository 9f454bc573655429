import { defineUdf, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathFloat = defineUdf({
  name: 'xpath_float',
  summary: 'The value of an XPath as a float, or NaN if it is no number.',
  args: XPATH_ARGUMENTS,
  returns: t.float,
  setup: () => xpathQuery((path, on) => path.evaluateNumber(on)),
  examples: [{ args: ['<r><n>1.5</n><n>2</n></r>', 'r/n'], result: 1.5 }],
});
