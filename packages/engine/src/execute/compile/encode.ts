// Encoding and decoding in generated code. The common types skip their codecs, so that V8 can inline them.

import { type HiveType, isFloatingType, isIntegerType, isTextType } from '@skep/core';
import type { Column } from '../../plan/expression.js';
import { codecFor, type Purpose } from '../encoding/codec.js';
import type { Code, Loop } from './loop.js';

export function emitWrite(
  writer: Code,
  values: readonly Code[],
  typed: readonly { readonly type: HiveType }[],
  purpose: Purpose,
  loop: Loop,
): void {
  for (const [i, { type }] of typed.entries()) {
    if (isIntegerType(type)) loop.line(`${writer}.number(${values[i]});`);
    else if (isFloatingType(type)) loop.line(`${writer}.${purpose === 'key' ? 'number' : 'double'}(${values[i]});`);
    else if (isTextType(type)) loop.line(`${writer}.string(${values[i]});`);
    else loop.line(`${loop.ref(codecFor(type, purpose))}.write(${writer}, ${values[i]});`);
  }
}

/** Defines columns as the next values of a WordReader. A string is made only if it is used. */
export function emitRead(reader: Code, columns: readonly Column[], loop: Loop): void {
  for (const column of columns) {
    const { type } = column;
    if (isTextType(type)) {
      const position = loop.variable(`${reader}.skipString()`);
      loop.provide(column, () => loop.variable(`${reader}.stringAt(${position})`));
    } else {
      const isNumber = isIntegerType(type) || isFloatingType(type);
      loop.define(
        column,
        loop.variable(isNumber ? `${reader}.number()` : `${loop.ref(codecFor(type, 'row'))}.read(${reader})`),
      );
    }
  }
}
