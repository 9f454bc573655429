import { type ArrayValue, type Call, defineUdtf, type Field, type MapValue, t } from '@skep/core';
import { anyArray, anyMap, elementType } from './shared/types.js';

function columns(call: Call): Field[] {
  const [type] = call.types;
  if (type.kind !== 'map') return [{ name: 'col', type: elementType(call) }];
  return [
    { name: 'key', type: type.key },
    { name: 'value', type: type.value },
  ];
}

export const explode = defineUdtf({
  name: 'explode',
  summary: 'A row (col) for each item of an array, or a row (key, value) for each entry of a map.',
  args: [t.oneOf(anyArray, anyMap).as('collection')],
  columns,
  process: (collection) =>
    Array.isArray(collection) ? (collection as ArrayValue).map((item) => [item]) : (collection as MapValue),
  examples: [
    { args: [['a', 'b']], result: [['a'], ['b']] },
    { args: [new Map([['a', 1]])], result: [['a', 1]] },
  ],
});
