import { ArgumentError, type Call, defineUdtf, type HiveType, INT, t, type Value } from '@skep/core';
import { itemType } from './shared/common-type.js';

function widthOf({ types, constants }: Call): number {
  const rows = constants[0] as number | null;
  if (rows === null || rows < 1) throw new ArgumentError(`stack needs at least 1 row, not ${rows ?? 'NULL'}.`, 0);
  return Math.ceil((types.length - 1) / rows);
}

function columnTypes(call: Call): HiveType[] {
  const [width, cells] = [widthOf(call), call.types.slice(1)];
  return Array.from({ length: width }, (_, column) => {
    const types = cells.filter((_, i) => i % width === column);
    return itemType(`values in column ${column + 1} of stack`, types);
  });
}

export const stack = defineUdtf({
  name: 'stack',
  summary: 'The values laid out in some number of rows, with NULL in any cells left over.',
  args: [t.int.as('rows').constant(), t.any.as('value').nullable(), t.any.as('more').nullable().rest()],
  coerce(call) {
    const columns = columnTypes(call);
    return [INT, ...call.types.slice(1).map((_, i) => columns[i % columns.length])];
  },
  columns: (call) => columnTypes(call).map((type, i) => ({ name: `col${i}`, type })),
  setup(call) {
    const width = widthOf(call);
    return {
      *process(rows, ...values) {
        for (let row = 0; row < rows; row++) {
          const cells: Value[] = values.slice(row * width, (row + 1) * width);
          while (cells.length < width) cells.push(null);
          yield cells;
        }
      },
    };
  },
  examples: [
    {
      args: [2, 'a', 1, 'b'],
      result: [
        ['a', 1],
        ['b', null],
      ],
    },
  ],
});
