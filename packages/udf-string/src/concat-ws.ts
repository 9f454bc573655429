import { ArgumentError, defineUdf, t } from '@skep/core';

type Part = string | readonly (string | null)[] | null;

export const concatWs = defineUdf({
  name: 'concat_ws',
  summary: 'Joins texts, and the items of arrays of texts, with a separator; NULL arguments are left out.',
  details: 'As in Hive, a NULL inside an array is written as `null`, and an empty array counts as an empty text.',
  args: [t.text.as('separator'), t.oneOf(t.text, t.array(t.text)).as('parts').nullable().rest()],
  returns: t.string,
  coerce({ types }) {
    if (types.length < 2) throw new ArgumentError('concat_ws needs a separator and at least one text or array.');
    return types;
  },
  evaluate(separator, ...parts: Part[]) {
    let joined: string | undefined;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (part === null) continue;
      const text = typeof part === 'string' ? part : part.map(String).join(separator);
      joined = joined === undefined ? text : joined + separator + text;
    }
    return joined ?? '';
  },
  examples: [
    { args: ['-', 'a', null, 'b'], result: 'a-b' },
    { args: ['/', 'hive', ['frame', 'cell']], result: 'hive/frame/cell' },
    { args: ['.', 'a', []], result: 'a.' },
  ],
});
