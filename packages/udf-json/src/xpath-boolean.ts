import { defineUdf, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathBoolean = defineUdf({
  name: 'xpath_boolean',
  summary: 'Whether an XPath is true, or selects any node.',
  args: XPATH_ARGUMENTS,
  returns: t.boolean,
  setup: () => xpathQuery((path, on) => path.evaluateBoolean(on)),
  examples: [
    { args: ['<r><n>1</n></r>', 'r/n = 1'], result: true },
    { args: ['<r/>', 'r/n'], result: false },
  ],
});
