import { defineUdf, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpath = defineUdf({
  name: 'xpath',
  details: 'In all xpath functions, XML that is not well formed is an error, and so is an entity from a DTD.',
  summary: 'The values of the text and attribute nodes that an XPath selects. Elements have none.',
  args: XPATH_ARGUMENTS,
  returns: t.array(t.string),
  setup: () => xpathQuery((path, on) => path.select(on).flatMap((node) => node.nodeValue ?? []), []),
  examples: [
    { args: ['<r><n id="7">a</n><n>b</n></r>', 'r/n/text()'], result: ['a', 'b'] },
    { args: ['<r><n id="7">a</n></r>', '//@id'], result: ['7'] },
  ],
});
