import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aesDecrypt, aesEncrypt, base64, decode, deserialize, encode, hex, md5, unbase64, unhex } from './index.js';

const options = { seed: 1 };
const bytes = fc.uint8Array({ maxLength: 10_000, size: 'max' });
const texts = fc.string({ unit: 'binary', maxLength: 2000, size: 'max' });

test("Base64 and hex agree with Node's, and read back", () => {
  fc.assert(
    fc.property(bytes, (data) => {
      expect(base64(data)).toBe(Buffer.from(data).toString('base64'));
      expect(hex(data)).toBe(Buffer.from(data).toString('hex').toUpperCase());
      expect(hex(unbase64(base64(data)))).toBe(hex(data));
      expect(hex(unhex(hex(data)))).toBe(hex(data));
    }),
    options,
  );
});

test("a text's digest is that of its UTF-8, whatever its length", () => {
  fc.assert(
    fc.property(texts, (text) => md5(text) === createHash('md5').update(text).digest('hex')),
    options,
  );
});

test('AES reads back when both the data and the key are texts', () => {
  const key = 'sixteen byte key';
  fc.assert(
    fc.property(texts, (text) => decode(aesDecrypt(aesEncrypt(text, key), key), 'UTF-8') === text),
    options,
  );
});

test.each([
  ['UTF-16', 'a蜂🐝'],
  ['GB18030', 'a蜂€ก🐝'],
  ['GBK', 'a蜂€\n'],
  ['Shift_JIS', 'aはち'],
  ['windows-1252', 'é€'],
  ['ISO-8859-1', 'é\x80'],
])('%s reads back', (charset, text) => {
  expect(decode(encode(text, charset), charset)).toBe(text);
});

test('a charset never replaces what it cannot hold', () => {
  expect(() => encode('a🐝', 'GBK')).toThrow('encode cannot write "🐝" in GBK. Try UTF-8.');
  expect(() => decode(Uint8Array.of(255), 'UTF-8')).toThrow(
    'decode got the bytes ff, which are not valid UTF-8. Check the charset.',
  );
  expect(() => encode('a', 'EBCDIC')).toThrow('The charset "EBCDIC" is not supported.');
});

test('deserialize reads a long message, and refuses a broken or a huge one', () => {
  const text = Array.from({ length: 50_000 }, (_, i) => `${i}蜂`).join();
  const zipped = gzipSync(text);
  expect(deserialize(base64(zipped), 'gzip')).toBe(text);
  expect(() => deserialize(base64(zipped.subarray(0, 1000)), 'gzip')).toThrow('deserialize cannot unpack the message');
  expect(() => deserialize(base64(gzipSync(new Uint8Array(100_000_001))), 'gzip')).toThrow('more than 100000000 bytes');
});
