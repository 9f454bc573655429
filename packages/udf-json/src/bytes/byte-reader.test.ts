import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { edits, paths, tokens, variants } from '../../test/documents.js';
import { parsePath } from '../path/path.js';
import { PathReader } from '../path/path-reader.js';
import { PathScanner } from '../path/path-scanner.js';
import { ByteReader } from './byte-reader.js';

const VALUES = [
  ...[
    '0',
    '-0',
    '-',
    '12',
    '12.0',
    '""',
    '"plain 巴"',
    '01',
    '1.',
    '1.50',
    '1e2',
    'null',
    'nul',
    'true',
    'false',
    'falsy',
    '[1, {"a": []}]',
    '[1,]',
  ],
  ...['{"a":{}}', '{"a"}', '{1:2}', '"é\\n\\u4e2D\\\\"', '"\\u12g4"', '"\\巴😀"', '"\\"'],
];

test('documents, whole, damaged or cut short, give what the scanner finds in their text', () => {
  const asText = vi.spyOn(PathReader.prototype, 'read');
  let documents = 0;
  const byKeys = fc.subarray(['$.a', '$.b', '$.b.a', '$.b.城', '$.城', '$.城.a', '$.城[0]'].map(parsePath), {
    minLength: 1,
  });
  const property = fc.property(tokens, fc.oneof(paths, byKeys), edits, fc.nat(), (drawn, wanted, changes, cut) => {
    const inner = drawn.map((token) => token.replace(' ,\n', ','));
    const object = inner[0] === '{' ? inner : ['{', '"a":', 'false', '}'];
    const parts = ['{', '"城":', '"x"', ',', '"b": ', ...object, ',', '"a":', '70', ',', '"c":', ...inner, '}'];
    const swapped = VALUES.map((value) => parts.with(cut % 2 === 0 ? 2 : parts.lastIndexOf('70'), value).join(''));
    const bytes = Buffer.alloc(1 << 14);
    const source = { view: new DataView(bytes.buffer), string: (start, end) => bytes.toString('utf8', start, end) };
    const whole = parts.join('');
    const results = wanted.map(() => null);
    // What is cut short lies where the rest of it still follows.
    for (const text of [...variants(parts, changes), ...swapped, whole.slice(0, cut % whole.length)]) {
      const reader = new ByteReader(wanted, source);
      for (const json of [whole, text]) reader.read(1, 1 + bytes.write(json, 1));
      new PathScanner(wanted, results).read(text);
      const { spans } = reader;
      const resultOf = (i) => (spans[i * 2] < 0 ? reader.result(i) : source.string(spans[i * 2], spans[i * 2 + 1]));
      expect(wanted.map((_, i) => resultOf(i))).toEqual(results);
      documents++;
    }
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
  const matched = documents * 2 - asText.mock.calls.length;
  expect(matched).toBeGreaterThan(1000);
}, 60_000);
