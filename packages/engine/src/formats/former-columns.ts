import { caster, typeName, type Value } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Row } from '../rows.js';
import type { ReadRequest, Split } from './data-file.js';
import { readRows } from './reader.js';

/** Like `readRows`, but a file that has columns of its own is read with those, and converted to the table's. */
export async function* readTableRows(split: Split, request: ReadRequest): AsyncIterable<Row[]> {
  const { columns, path } = split.file;
  if (!columns) return yield* readRows(split, request);
  const wanted = request.wanted.filter((index) => index < columns.length);
  const readers = request.wanted.map((index, place): ((row: Row) => Value) => {
    if (index >= columns.length) return () => null;
    const [from, { name, type }] = [columns[index].type, request.columns[index]];
    const cast = caster(from, type, request.context);
    if (cast) return (row) => cast(row[place]);
    throw new SkepError(
      `Column ${name} is ${typeName(type)}, but ${typeName(from)} in the partition that holds ${path}. Alter the column with CASCADE.`,
    );
  });
  for await (const rows of readRows(split, { ...request, columns, wanted })) {
    yield rows.map((row) => readers.map((read) => read(row)));
  }
}
