import { cached, defineUdf, t } from '@skep/core';
import { fuseInPlace } from './bytes/in-place.js';
import { constantPaths } from './path/constant-paths.js';
import { parsePath } from './path/path.js';
import { PathReader } from './path/path-reader.js';

export const getJsonObject = defineUdf({
  name: 'get_json_object',
  summary: 'The value at a path in a JSON document, or NULL if there is none or the document is not valid.',
  details:
    'A path is `$` followed by `.key`, `[index]` and `[*]`. Arrays and objects come back as compact JSON. ' +
    'An integer keeps every digit, while any other number is read as a double, so that `1.50` gives `1.5`. ' +
    'JSON nested more than 1,000 deep is an error.',
  args: [t.string.as('json'), t.string.as('path')],
  returns: t.string,
  setup(site) {
    if (site.constants[1] !== undefined) {
      const reader = new PathReader(constantPaths([site]));
      return (json: string) => reader.read(json)[0];
    }
    const readerFor = cached((path) => new PathReader([parsePath(path)]));
    return (json: string, path: string) => readerFor(path).read(json)[0];
  },
  fuse(calls) {
    const reader = new PathReader(constantPaths(calls));
    return (json: string) => reader.read(json);
  },
  fuseInPlace,
  examples: [
    { args: ['{"user": {"id": 9007199254740993}}', '$.user.id'], result: '9007199254740993' },
    { args: ['{"items": [{"n": 1}, {"n": 2}]}', '$.items[*].n'], result: '[1,2]' },
    { args: ['{"城市": "杭州"}', '$.城市'], result: '杭州' },
    { args: ['{"a": 1, "b":', '$.a'], result: null },
  ],
});
