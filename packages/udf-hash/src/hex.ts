import { defineUdf, overload, t } from '@skep/core';
import { borrowBytes, textOrBytes, toHex } from './bytes.js';

function hexOfInteger(value: number | bigint): string {
  return (value < 0 ? BigInt.asUintN(64, BigInt(value)) : value).toString(16).toUpperCase();
}

export const hex = defineUdf({
  name: 'hex',
  summary: 'An integer, or the bytes of a text or a binary, in upper-case hex.',
  overloads: [
    overload({ args: [t.oneOf(t.int, t.bigint).as('number')], returns: t.string, evaluate: hexOfInteger }),
    overload({
      args: [textOrBytes.as('data')],
      returns: t.string,
      evaluate: (data) => toHex(borrowBytes(data), '0123456789ABCDEF'),
    }),
  ],
  examples: [
    { args: [255], result: 'FF' },
    { args: [-1], result: 'FFFFFFFFFFFFFFFF' },
    { args: ['蜂'], result: 'E89C82' },
  ],
});
