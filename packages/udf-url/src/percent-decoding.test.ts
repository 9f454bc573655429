import fc from 'fast-check';
import { expect, test } from 'vitest';
import { urlDecode, urlEncode, urlQueryMap } from './index.js';

test('decoding undoes encoding', () => {
  const check = (text) => void expect(urlDecode(urlEncode(text))).toBe(text);
  fc.assert(fc.property(fc.string({ unit: 'binary' }), check), { seed: 1 });
});

test("a character's second byte may be an unescaped letter", () => {
  expect(urlDecode('茶%83e', 'Shift_JIS')).toBe('茶テ');
});

test('bytes that are not in the charset give NULL, never garbled text', () => {
  expect([urlDecode('%B2%E8'), urlDecode('%B2', 'GBK'), urlDecode('%zz', 'GBK')]).toEqual([null, null, null]);
});

test('an unknown charset is an error', () => {
  expect(() => urlDecode('a', 'UTF-9')).toThrow('URLs cannot be decoded from the charset "UTF-9".');
});

test.each([
  [
    '?a=1&a=2&&flag&__proto__=100%',
    [
      ['a', '1'],
      ['flag', ''],
      ['__proto__', '100%'],
    ],
  ],
  ['next=/find?q=tea', [['next', '/find?q=tea']]],
  ['https://example.com/a=b#c?d=e', []],
])('the query of %s is %j', (url, entries) => {
  expect([...urlQueryMap(url)]).toEqual(entries);
});
