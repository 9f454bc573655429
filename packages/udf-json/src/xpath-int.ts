import { defineUdf, doubleToInt, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathInt = defineUdf({
  name: 'xpath_int',
  summary: 'The value of an XPath cut to an int, or 0 if it is no number.',
  args: XPATH_ARGUMENTS,
  returns: t.int,
  setup: () => xpathQuery((path, on) => doubleToInt(path.evaluateNumber(on))),
  examples: [
    { args: ['<r><n>1.5</n><n>2</n></r>', 'sum(r/n)'], result: 3 },
    { args: ['<r>many</r>', 'r'], result: 0 },
  ],
});
