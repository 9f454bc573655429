import { compareStrings } from '@skep/core';
import type { Code, InPlace, Loop } from './loop.js';

export interface InPlaceResult extends InPlace {
  readonly string: Code;
}

/** A text that lies in `chunk` or, when its start is negative, is `made`. */
export function stretchOrString(chunk: Code, start: Code, end: Code, made: Code, loop: Loop): InPlaceResult {
  const either = (there: Code, otherwise: Code): Code => `(${start} >= 0 ? ${there} : ${otherwise})`;
  const bounds = `${start}, ${end}`;
  return {
    string: either(`${chunk}.string(${bounds})`, made),
    isNull: either('false', `${made} === null`),
    write: (writer) => `${either(`${chunk}.write(${writer}, ${bounds})`, `${writer}.string(${made})`)};`,
    compare: (other) =>
      either(`${chunk}.compare(${bounds}, ${other})`, `${loop.ref(compareStrings)}(${made}, ${other})`),
    print: (writer) => either(`${writer}.utf8(${chunk}.codes, ${bounds})`, `${writer}.text(${made})`),
    digits: either(`${chunk}.digits(${bounds})`, '-1'),
  };
}
