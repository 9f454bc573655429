import { defineUdf, t } from '@skep/core';

function partFromStart(text: string, delimiter: string, number: number): string {
  let start = 0;
  for (let skipped = 1; skipped < number; skipped++) {
    const found = text.indexOf(delimiter, start);
    if (found < 0) return '';
    start = found + delimiter.length;
  }
  const end = text.indexOf(delimiter, start);
  return end < 0 ? text.slice(start) : text.slice(start, end);
}

export const splitPart = defineUdf({
  name: 'split_part',
  summary: 'One part of a text cut at a plain delimiter, counted from 1, or from the end if negative.',
  details: 'As in Spark and PostgreSQL, a part that is not there is an empty text, and part 0 is an error.',
  args: [t.string.as('text'), t.string.as('delimiter'), t.int.as('part')],
  returns: t.string,
  evaluate(text, delimiter, part) {
    if (part === 0) throw new RangeError('split_part has no part 0. The first is 1, and the last is -1.');
    if (delimiter === '') return Math.abs(part) === 1 ? text : '';
    return part > 0 ? partFromStart(text, delimiter, part) : (text.split(delimiter).at(part) ?? '');
  },
  examples: [
    { args: ['a|b|c', '|', 2], result: 'b' },
    { args: ['a|b|c', '|', -1], result: 'c' },
    { args: ['a|b|c', '|', 4], result: '' },
  ],
});
