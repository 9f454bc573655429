import { conformer, type Field, type StructValue, structMaker } from '@skep/core';
import type { Row } from '../rows.js';

/** The columns' names as the keys of an object: a second `id` becomes `id_1`. */
export function uniqueNames(columns: readonly Field[]): string[] {
  const taken = new Set(columns.map(({ name }) => name));
  const repeats = new Map<string, number>();
  return columns.map(({ name }) => {
    let count = repeats.get(name) ?? 0;
    while (count > 0 && taken.has(`${name}_${count}`)) count++;
    const unique = count === 0 ? name : `${name}_${count}`;
    repeats.set(name, count + 1);
    taken.add(unique);
    return unique;
  });
}

/** Arrays, maps and bytes are copied, because the engine may share them between rows and queries. */
export function objectMaker(columns: readonly Field[]): (row: Row) => StructValue {
  const make = structMaker(uniqueNames(columns));
  const copiers = columns.map(({ type }) => conformer(type));
  return (row) => make(copiers.map((copy, i) => copy(row[i])));
}
