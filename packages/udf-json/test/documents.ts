// JSON documents as lists of tokens, paths into them, and ways to damage them.

import fc from 'fast-check';
import { parsePath } from '../src/path/path.js';

const SCALARS = ['1', '-0', '20.50', '1e3', 'true', 'false', 'null', '-0.5', '"x"', '"中\t文"', '"\\"\\u00e9"', '""'];
const DAMAGE = ['', '"', '\\', ',', ':', '[', ']', '{', '}', '0', '.', 'e', '-', ' ', '\\u', 'null', ',1', '"a":1,'];

export const { tokens } = fc.letrec((tie) => {
  const listed = (opener, item, closer) =>
    fc
      .tuple(fc.array(item, { maxLength: 3 }), fc.constantFrom(',', ', ', ' ,\n'))
      .map(([items, comma]) => [opener, ...items.flatMap((parts, i) => (i ? [comma, ...parts] : parts)), closer]);
  const member = fc.tuple(fc.constantFrom('"a":', '"b": ', '"\\u0061":', '"(.":', '"城":'), tie('value'));
  return {
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...SCALARS).map((scalar) => [scalar]),
      tie('tokens'),
    ),
    tokens: fc.oneof(
      listed('[', tie('value'), ']'),
      listed(
        '{',
        member.map(([key, value]) => [key, ...value]),
        '}',
      ),
    ),
  };
});
const path = fc
  .array(fc.constantFrom('.a', '.a', '.b', '.城', '[0]', '[0]', '[1]', '[*]'), { maxLength: 3 })
  .map((steps) => parsePath(`$${steps.join('')}`));
export const paths = fc.array(path, { minLength: 1, maxLength: 4 });
export const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...DAMAGE, ...SCALARS, '[2]', '{"a":2}'), fc.nat(1)), {
  minLength: 12,
  maxLength: 12,
});

export function variants(parts, changes) {
  const edited = changes.map(([at, token, removed]) => parts.toSpliced(at % parts.length, removed, token));
  return [parts, ...edited].map((variant) => variant.join(''));
}
