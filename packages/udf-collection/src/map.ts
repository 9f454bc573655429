import {
  ArgumentError,
  defineUdf,
  isPrimitiveType,
  type MapValue,
  mapType,
  STRING,
  t,
  typeName,
  type Value,
} from '@skep/core';
import { itemType } from './shared/common-type.js';
import { firsts, requirePairs, seconds } from './shared/pairs.js';

export const map = defineUdf({
  name: 'map',
  summary: 'A map of the arguments, which are keys and values by turns.',
  details: 'A key that is repeated keeps its first place and takes its last value.',
  args: [t.any.as('keys_and_values').nullable().rest()],
  coerce({ types }) {
    requirePairs('map', 'a key and a value', types.length);
    const key = itemType('keys of a map', firsts(types));
    if (!isPrimitiveType(key)) throw new ArgumentError(`A map's keys must be primitive, not ${typeName(key)}.`, 0);
    const value = itemType('values of a map', seconds(types));
    return types.map((_, i) => (i % 2 === 0 ? key : value));
  },
  returns: t.computed<MapValue>('map', ({ types }) => mapType(types[0] ?? STRING, types[1] ?? STRING)),
  evaluate(...parts) {
    const entries = new Map<Value, Value>();
    for (let i = 0; i < parts.length; i += 2) entries.set(parts[i], parts[i + 1]);
    return entries;
  },
  examples: [
    {
      args: ['a', 1, 'b', 2],
      result: new Map([
        ['a', 1],
        ['b', 2],
      ]),
    },
  ],
});
