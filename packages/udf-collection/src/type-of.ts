import { defineUdf, t, typeName } from '@skep/core';

export const typeOf = defineUdf({
  name: 'typeof',
  summary: 'The name of the type of a value.',
  args: [t.any.as('value').nullable()],
  returns: t.string,
  setup({ types }) {
    const name = typeName(types[0]);
    return () => name;
  },
  examples: [
    { args: [['a']], result: 'array<string>' },
    { args: [null], result: 'void' },
  ],
});
