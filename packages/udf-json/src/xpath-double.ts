import { defineUdf, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathDouble = defineUdf({
  name: 'xpath_double',
  aliases: ['xpath_number'],
  summary: 'The value of an XPath as a double, or NaN if it is no number.',
  args: XPATH_ARGUMENTS,
  returns: t.double,
  setup: () => xpathQuery((path, on) => path.evaluateNumber(on)),
  examples: [{ args: ['<r><n>1.5</n><n>2</n></r>', 'sum(r/n)'], result: 3.5 }],
});
