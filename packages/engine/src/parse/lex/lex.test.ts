import { expect, test } from 'vitest';
import { failure, tokensOf } from '../../../test/show-syntax.js';

test.each([
  ['1 1. .5 1.5e-3 1Y 2s 3L 4.0BD 5d', 'number', ['1', '1.', '.5', '1.5e-3', '1Y', '2s', '3L', '4.0BD', '5d']],
  ['2024_sales 1e 1f _c0 城市\u3000a\u00a0b', 'word', ['2024_sales', '1e', '1f', '_c0', '城市', 'a', 'b']],
  ['<=> <> != == >= || ! ^', 'symbol', ['<=>', '<>', '!=', '==', '>=', '||', '!', '^']],
  ['`a``b` `c\\`', 'quoted', ['a`b', 'c\\']],
  ["'a' /*+ hint */ \"b\"'c'", 'string', ['abc']],
  [String.raw`'\t\001\u4e2d\0\Z\d\\\'\%\_'`, 'string', ["\t\x01中\0\x1ad\\'\\%\\_"]],
  ["'a\r\nb'", 'string', ['a\nb']],
  ["_UTF-8 0xE4B8AD _utf8'文' _GBK 0xD6D0", 'string', ['中文中']],
])('%s lexes as %s tokens', (text, kind, texts) => {
  expect(tokensOf(text)).toMatchObject(texts.map((text) => ({ kind, text })));
});

test('a dot after a name is no decimal point', () => {
  expect(tokensOf('db.2024_q1 .5').map(({ text }) => text)).toEqual(['db', '.', '2024_q1', '.5']);
});

test.each([
  ['a ‘b’', "«‘» Found the curly quote ‘ (U+2018). Use the straight quote ' instead."],
  ['a，b', '«，» Found the full-width character "，" (U+FF0C). Use the ASCII "," instead.'],
  ['a\u200bb', '«\u200b» Found the invisible character U+200B. Remove it.'],
  ["a 'b", "«'» This string is never closed. End it with ', and write a quote inside it as \\'."],
  ['a `b', '«`» This name is never closed. End it with `.'],
  ['_nope 0x41', '«_nope 0x41» nope is not a known character set.'],
  ['_utf8 0xff', '«_utf8 0xff» utf8 cannot decode these bytes.'],
])('%s is refused', (text, message) => expect(failure(() => tokensOf(text))).toBe(message));
