import { defineUdtf, STRING, t } from '@skep/core';
import { keyPath } from './path/path.js';
import { PathReader } from './path/path-reader.js';

export const jsonTuple = defineUdtf({
  name: 'json_tuple',
  summary: 'One row with the values of the given keys of a JSON object, all NULL if it is not valid.',
  details: 'The keys are plain keys, not paths. Values are spelled as by get_json_object.',
  args: [t.string.nullable().as('json'), t.string.nullable().as('key'), t.string.nullable().rest().as('keys')],
  columns: ({ types }) => types.slice(1).map((_, i) => ({ name: `c${i}`, type: STRING })),
  setup() {
    let reader = new PathReader([]);
    let readerKeys: readonly (string | null)[] = [];
    return {
      process(json: string | null, ...keys: (string | null)[]) {
        if (keys.some((key, i) => key !== readerKeys[i])) {
          readerKeys = keys;
          reader = new PathReader(keys.map(keyPath));
        }
        return [reader.read(json ?? '').slice()];
      },
    };
  },
  examples: [{ args: ['{"id": 7, "tags": ["a", "b"]}', 'tags', 'id', 'name'], result: [['["a","b"]', '7', null]] }],
});
