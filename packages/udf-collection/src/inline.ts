import { type Call, defineUdtf, type Field, type StructType, type StructValue, type Value } from '@skep/core';
import { arrayOfStructs, elementType } from './shared/types.js';

function fieldsOf(call: Call): readonly Field[] {
  return (elementType(call) as StructType).fields;
}

export const inline = defineUdtf({
  name: 'inline',
  summary: 'A row for each struct of an array, with a column for each field.',
  args: [arrayOfStructs.as('array')],
  columns: fieldsOf,
  setup(call) {
    const names = fieldsOf(call).map(({ name }) => name);
    const nulls: Value[] = names.map(() => null);
    function rowOf(struct: StructValue | null): Value[] {
      const row = nulls.slice();
      if (struct !== null) for (let i = 0; i < names.length; i++) row[i] = struct[names[i]];
      return row;
    }
    return { process: (array) => array.map(rowOf) };
  },
  examples: [
    {
      args: [
        [
          { id: 1, city: 'Oslo' },
          { id: 2, city: 'Lima' },
        ],
      ],
      result: [
        [1, 'Oslo'],
        [2, 'Lima'],
      ],
    },
  ],
});
