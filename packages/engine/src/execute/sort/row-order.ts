import { type Comparator, comparator, type HiveType, type SortOrder } from '@skep/core';
import type { Row } from '../../rows.js';
import { newLoop } from '../compile/expression.js';
import type { Functions } from '../runtime.js';

/** A sort key, as a position in the row. */
export interface RowKey extends SortOrder {
  readonly index: number;
  readonly type: HiveType;
}

export function rowComparator(keys: readonly RowKey[], functions: Functions): Comparator<Row> {
  const loop = newLoop(functions);
  loop.block('return (a, b) =>', () => {
    for (const { index, type, descending, nullsFirst } of keys) {
      const [x, y] = [loop.variable(`a[${index}]`), loop.variable(`b[${index}]`)];
      loop.block(`if (${x} !== ${y})`, () => {
        loop.line(`if (${x} === null) return ${nullsFirst ? -1 : 1};`);
        loop.line(`if (${y} === null) return ${nullsFirst ? 1 : -1};`);
        const order = loop.variable(`${loop.ref(comparator(type))}(${descending ? [y, x] : [x, y]})`);
        loop.line(`if (${order} !== 0) return ${order};`);
      });
    }
    loop.line('return 0;');
  });
  return (loop.compile() as () => Comparator<Row>)();
}
