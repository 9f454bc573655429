import { defineUdf, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathString = defineUdf({
  name: 'xpath_string',
  summary: 'The text of the first node that an XPath selects, or the empty string if there is none.',
  args: XPATH_ARGUMENTS,
  returns: t.string,
  setup: () => xpathQuery((path, on) => path.evaluateString(on)),
  examples: [{ args: ['<r><n>a<i>b</i></n><n>c</n></r>', 'r/n'], result: 'ab' }],
});
