import { type Call, concatBytes, defineUdf, type HiveType, overload, STRING, t } from '@skep/core';
import { typedText } from './arguments.js';

/** Chars make a char and, with varchars, a varchar, as long as the type can hold them all. */
function resultType({ types }: Call): HiveType {
  const length = types.reduce((sum, type) => sum + ('length' in type ? type.length : Number.POSITIVE_INFINITY), 0);
  const kind = types.every((type) => type.kind === 'char') ? 'char' : 'varchar';
  return length > 0 && length <= (kind === 'char' ? 255 : 65535) ? { kind, length } : STRING;
}

function joinAll(...parts: string[]): string {
  let joined = '';
  for (let i = 0; i < parts.length; i++) joined += parts[i];
  return joined;
}

export const concat = defineUdf({
  name: 'concat',
  summary: 'Joins texts, or binaries, end to end; NULL if any of them is NULL.',
  overloads: [
    overload({
      args: [typedText.as('parts').rest()],
      returns: t.computed<string>('string', resultType),
      setup({ types }): (...parts: string[]) => string {
        if (types.length === 2) return (a, b) => a + b;
        return types.length === 3 ? (a, b, c) => a + b + c : joinAll;
      },
    }),
    overload({ args: [t.binary.as('parts').rest()], returns: t.binary, evaluate: (...parts) => concatBytes(parts) }),
  ],
  examples: [
    { args: ['bee', 'hive'], result: 'beehive' },
    { args: ['bee', null], result: null },
  ],
});
