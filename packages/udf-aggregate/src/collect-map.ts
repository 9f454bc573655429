import {
  type AggregateSteps,
  defineUdaf,
  type Identity,
  identityOf,
  type MapValue,
  mapType,
  t,
  type Value,
} from '@skep/core';
import { detacher } from './shared/detacher.js';

type Entry = [key: Value, value: Value];
type Entries = Map<Identity, Entry>;

export const collectMap = defineUdaf({
  name: 'collect_map',
  summary: 'A map of the keys and values of the rows, skipping NULL keys.',
  details: 'A key that is repeated keeps its first place and takes its last value.',
  args: [t.primitive.as('key'), t.any.as('value').nullable()],
  returns: t.computed<MapValue>('map', ({ types }) => mapType(types[0], types[1])),
  setup({ types }): AggregateSteps<Entry, MapValue, Entries, Entry[]> {
    const [identity, ownKey, ownValue] = [identityOf(types[0]), detacher(types[0]), detacher(types[1])];
    function put(entries: Entries, key: Value, value: Value): Entries {
      const kept = ownKey(key);
      return entries.set(identity(kept), [kept, ownValue(value)]);
    }
    return {
      init: () => new Map(),
      iterate: put,
      terminatePartial: (entries) => [...entries.values()],
      merge: (entries, partial) => partial.reduce((all, [key, value]) => put(all, key, value), entries),
      terminate: (entries) => new Map(entries.values()),
    };
  },
  examples: [
    {
      args: [
        ['a', 1],
        ['b', 2],
        ['a', 3],
      ],
      result: new Map([
        ['a', 3],
        ['b', 2],
      ]),
    },
  ],
});
