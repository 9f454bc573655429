import { type Decimal, defineUdf, type Formatter, formatter, type HiveType, t } from '@skep/core';
import { anyArray, elementType } from './shared/types.js';

function itemFormatter(type: HiveType): Formatter {
  return type.kind === 'decimal' ? (item) => (item as Decimal).trimmed().toString() : formatter(type);
}

export const arrayJoin = defineUdf({
  name: 'array_join',
  summary: 'The items of an array as one text, with a separator between them.',
  details: 'NULL items are left out, unless "null_text" stands for them. An empty array gives NULL.',
  args: [anyArray.as('array'), t.string.as('separator'), t.string.as('null_text').nullable().optional()],
  returns: t.string,
  setup(site) {
    const format = itemFormatter(elementType(site));
    return (array, separator, nullText = null) => {
      let joined: string | null = null;
      for (const item of array) {
        const text = item === null ? nullText : format(item);
        if (text !== null) joined = joined === null ? text : joined + separator + text;
      }
      return array.length === 0 ? null : (joined ?? '');
    };
  },
  examples: [
    { args: [[1, null, 3], '-'], result: '1-3' },
    { args: [[1, null, 3], '-', '?'], result: '1-?-3' },
  ],
});
