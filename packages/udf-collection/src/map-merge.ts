import { defineUdf, type MapType, type MapValue, mapMaker, t } from '@skep/core';
import { alike } from './shared/common-type.js';
import { anyMap } from './shared/types.js';

export const mapMerge = defineUdf({
  name: 'map_merge',
  summary: 'The entries of several maps, where a later map overrides an earlier one.',
  details: 'A NULL map adds nothing. The result is NULL only if all the maps are.',
  args: [anyMap.as('map').nullable(), anyMap.as('more').nullable().rest()],
  coerce: alike,
  returns: t.computed<MapValue>('map', ({ types }) => types[0]),
  setup({ returns }) {
    const make = mapMaker((returns as MapType).key);
    return (...maps) => (maps.every((map) => map === null) ? null : make(maps.flatMap((map) => [...(map ?? [])])));
  },
  examples: [
    {
      args: [
        new Map([
          ['a', 1],
          ['b', 2],
        ]),
        new Map([['a', 9]]),
      ],
      result: new Map([
        ['a', 9],
        ['b', 2],
      ]),
    },
  ],
});
