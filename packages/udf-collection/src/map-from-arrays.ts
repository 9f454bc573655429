import { type ArrayType, defineUdf, type MapValue, mapMaker, mapType, t } from '@skep/core';
import { anyArray, elementType } from './shared/types.js';

export const mapFromArrays = defineUdf({
  name: 'map_from_arrays',
  summary: 'A map from an array of keys and an equally long array of values.',
  args: [t.array(t.primitive).as('keys'), anyArray.as('values')],
  returns: t.computed<MapValue>('map', (call) => mapType(elementType(call), (call.types[1] as ArrayType).element)),
  setup(site) {
    const make = mapMaker(elementType(site));
    return (keys, values) => {
      if (keys.length === values.length) return make(keys.map((key, i) => [key, values[i]]));
      throw new Error(`map_from_arrays needs arrays of one length, not ${keys.length} and ${values.length}.`);
    };
  },
  examples: [
    {
      args: [
        ['a', 'b'],
        [1, 2],
      ],
      result: new Map([
        ['a', 1],
        ['b', 2],
      ]),
    },
  ],
});
