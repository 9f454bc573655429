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
  const inPlace = { afterWhole: 0, afterOther: 0 };
  const byKeys = fc.subarray(['$.a', '$.b', '$.b.a', '$.b.城', '$.城', '$.城.a', '$.城[0]'].map(parsePath), {
    minLength: 1,
  });
  const property = fc.property(tokens, fc.oneof(paths, byKeys), edits, fc.nat(), (drawn, wanted, changes, cut) => {
    const inner = drawn.map((token) => token.replace(' ,\n', ','));
    const object = inner[0] === '{' ? inner : ['{', '"a":', 'false', '}'];
    const parts = [
      '{',
      '"城":',
      '"x"',
      ',',
      '"b": ',
      ...object,
      ',',
      '"a":',
      '70',
      ',',
      cut % 3 === 0 ? '"b":' : '"c":',
      ...inner,
      '}',
    ];
    const swapped = VALUES.map((value) => parts.with(cut % 2 === 0 ? 2 : parts.lastIndexOf('70'), value).join(''));
    const bytes = Buffer.alloc(1 << 14);
    const source = { view: new DataView(bytes.buffer), string: (start, end) => bytes.toString('utf8', start, end) };
    const whole = parts.join('');
    const results = wanted.map(() => null);
    // What is cut short lies where the rest of it still follows.
    const texts = [...variants(parts, changes), ...swapped, whole.slice(0, cut % whole.length)];
    // After a document with other keys, no template fits.
    for (const [first, text] of [whole, '{"other":1}'].flatMap((first) => texts.map((text) => [first, text]))) {
      const reader = new ByteReader(wanted, source);
      reader.read(1, 1 + bytes.write(first, 1));
      bytes.write(whole, 1);
      asText.mockClear();
      reader.read(1, 1 + bytes.write(text, 1));
      if (asText.mock.calls.length === 0) inPlace[first === whole ? 'afterWhole' : 'afterOther']++;
      new PathScanner(wanted, results).read(text);
      const { spans } = reader;
      const resultOf = (i) => (spans[i * 2] < 0 ? reader.result(i) : source.string(spans[i * 2], spans[i * 2 + 1]));
      expect(wanted.map((_, i) => resultOf(i))).toEqual(results);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
  expect(Math.min(...Object.values(inPlace))).toBeGreaterThan(1000);
}, 60_000);
