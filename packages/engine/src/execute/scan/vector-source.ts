import { compareStrings } from '@skep/core';
import { NULL_PLACE } from '../../formats/vectors.js';
import type { Column } from '../../plan/expression.js';
import type { Code, Loop } from '../compile/loop.js';
import type { Source } from '../stage.js';

function provideFromVector(column: Column, vector: Code, row: Code, loop: Loop): void {
  const [places, values, texts] = ['places', 'values', 'texts'].map((part) => loop.variable(`${vector}.${part}`));
  const place = `${places}[${row}]`;
  const [isNull, stored] = [`(${place} === ${NULL_PLACE})`, `${values}[${place}]`];
  if (column.type.kind !== 'string') {
    loop.provide(column, () => loop.variable(`${isNull} ? null : ${stored}`));
    return;
  }
  const value = `${isNull} ? null : ${texts} ? ${texts}.string(${place}) : ${stored}`;
  loop.provide(column, () => loop.variable(value), {
    isNull,
    entry: [values, place],
    write: (writer) => `${writer}.string(${value});`,
    compare: (other) =>
      `(${texts} ? ${texts}.compare(${place}, ${other}) : ${loop.ref(compareStrings)}(${stored}, ${other}))`,
  });
}

/** Reads a VectorBatch. */
export function vectorSource(columns: readonly Column[]): Source {
  return (loop, next) => {
    const row = loop.name();
    for (const [i, column] of columns.entries()) {
      provideFromVector(column, `input.vectors[${i}]`, row, loop);
    }
    loop.block(`for (let ${row} = 0, { length } = input; ${row} < length; ${row}++)`, next);
  };
}
