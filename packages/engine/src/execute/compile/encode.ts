// Encoding and decoding in generated code. The common types skip their codecs, so that V8 can inline them.

import { type HiveType, isFloatingType, isIntegerType, isTextType } from '@skep/core';
import type { Column, Expression } from '../../plan/expression.js';
import { codecFor, type Purpose } from '../encoding/codec.js';
import type { Code, Loop } from './loop.js';

export function writeCode(writer: Code, value: Code, type: HiveType, purpose: Purpose, loop: Loop): Code {
  if (isIntegerType(type)) return `${writer}.number(${value});`;
  if (isFloatingType(type)) return `${writer}.${purpose === 'key' ? 'number' : 'double'}(${value});`;
  return isTextType(type)
    ? `${writer}.string(${value});`
    : `${loop.ref(codecFor(type, purpose))}.write(${writer}, ${value});`;
}

export function emitWrite(writer: Code, values: readonly Expression[], purpose: Purpose, loop: Loop): void {
  for (const value of values) {
    loop.line(loop.inPlace(value)?.write(writer) ?? writeCode(writer, loop.value(value), value.type, purpose, loop));
  }
}

/** Defines columns as the next values of a WordReader. A string is made only if it is used as one. */
export function emitRead(reader: Code, columns: readonly Column[], loop: Loop): void {
  for (const column of columns) {
    const { type } = column;
    if (isTextType(type)) {
      const [start, end] = [loop.variable(`${reader}.skipString()`), loop.variable(`${reader}.position`)];
      loop.provide(column, () => loop.variable(`${reader}.stringAt(${start})`), {
        isNull: `${reader}.isNullAt(${start})`,
        write: (writer) => `${writer}.copy(${reader}.words, ${start}, ${end});`,
      });
    } else {
      const isNumber = isIntegerType(type) || isFloatingType(type);
      loop.define(
        column,
        loop.variable(isNumber ? `${reader}.number()` : `${loop.ref(codecFor(type, 'row'))}.read(${reader})`),
      );
    }
  }
}
