import { isUtf8 } from 'node:buffer';
import { compareStrings } from '@skep/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareUtf8, decodeShortUtf8 } from './utf8.js';

const EDGES = [...'\0a\x7f\x80é\u07ff\u0800巴\ud7ff\ue000\ufeff\uffff\u{10000}😀\u{10ffff}'];
const EDGE_BYTES = [0, 0x7f, 0x80, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xff];
const text = fc.string({ unit: fc.constantFrom(...EDGES), maxLength: 3 });

it('decodes as TextDecoder does, and declines only invalid bytes and characters of four', () => {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const middle = fc.array(fc.constantFrom(...EDGE_BYTES), { maxLength: 3 });
  const property = fc.property(text, middle, text, (before, raw, after) => {
    const bytes = Buffer.concat([before, raw, after].map((part) => Buffer.from(part)));
    const isTaken = isUtf8(bytes) && bytes.every((byte) => byte < 0xf0);
    const surrounded = Buffer.from([0xe0, ...bytes, 0xa0, 0xa0]);
    expect(decodeShortUtf8(surrounded, 1, bytes.length + 1)).toBe(isTaken ? decoder.decode(bytes) : undefined);
  });
  fc.assert(property, { seed: 6, numRuns: 10_000 });
});

it('decodes a text of any length whole or not at all', () => {
  for (let length = 0; length < 600; length++) {
    const whole = 'a'.repeat(length);
    expect([whole, undefined]).toContain(decodeShortUtf8(Buffer.from(whole), 0, length));
  }
});

it('orders bytes as their text is ordered', () => {
  const property = fc.property(text, text, text, (shared, a, b) => {
    const bytes = Buffer.from(`x${shared}${a}x`);
    const order = compareUtf8(bytes, 1, bytes.length - 1, shared + b);
    expect(Math.sign(order)).toBe(Math.sign(compareStrings(shared + a, shared + b)));
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});
