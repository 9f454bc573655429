import { defineUdf, type StructValue, structMaker, structType, t } from '@skep/core';

function fieldName(index: number): string {
  return `col${index + 1}`;
}

export const struct = defineUdf({
  name: 'struct',
  summary: 'A struct of the arguments, in fields named col1, col2 and so on.',
  args: [t.any.as('values').nullable().rest()],
  returns: t.computed<StructValue>('struct', ({ types }) =>
    structType(types.map((type, i) => ({ name: fieldName(i), type }))),
  ),
  setup({ types }) {
    const make = structMaker(types.map((_, i) => fieldName(i)));
    return (...values) => make(values);
  },
  examples: [{ args: [1, 'a'], result: { col1: 1, col2: 'a' } }],
});
