import { defineUdf, doubleToBigint, parseBigint, t } from '@skep/core';
import { XPATH_ARGUMENTS, xpathQuery } from './xml/query.js';

export const xpathLong = defineUdf({
  name: 'xpath_long',
  summary: 'The value of an XPath cut to a bigint, or 0 if it is no number.',
  args: XPATH_ARGUMENTS,
  returns: t.bigint,
  setup: () =>
    xpathQuery((path, on) => {
      const result = path.evaluate(on);
      const number = result.numberValue();
      // A double would merge neighbouring ids, so a large number is read again from its text.
      const exact = Math.abs(number) > Number.MAX_SAFE_INTEGER ? parseBigint(result.stringValue()) : null;
      return exact ?? doubleToBigint(number);
    }),
  examples: [{ args: ['<r id="9007199254740993"/>', 'r/@id'], result: 9007199254740993n }],
});
