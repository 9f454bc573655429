import { defineUdf, doubleToInt, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathShort = defineUdf({
  name: 'xpath_short',
  summary: 'The value of an XPath cut to a smallint, or 0 if it is no number.',
  args: XPATH_ARGUMENTS,
  returns: t.smallint,
  setup: () => xpathQuery((path, on) => (doubleToInt(path.evaluateNumber(on)) << 16) >> 16),
  examples: [{ args: ['<r><n>1.5</n><n>2</n></r>', 'count(r/n)'], result: 2 }],
});
