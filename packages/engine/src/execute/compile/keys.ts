import { type HiveType, isFloatingType, isIntegerType, isTextType } from '@skep/core';
import { codecFor } from '../encoding/codec.js';
import type { Code, Loop } from './loop.js';

/** Emits the writing of a key for a KeyTable. The common types skip the codec, so that V8 can inline them. */
export function emitKey(table: Code, values: readonly Code[], types: readonly HiveType[], loop: Loop): void {
  for (const [i, type] of types.entries()) {
    if (isIntegerType(type) || isFloatingType(type)) loop.line(`${table}.writer.number(${values[i]});`);
    else if (isTextType(type)) loop.line(`${table}.writer.string(${values[i]});`);
    else loop.line(`${loop.ref(codecFor(type, 'key'))}.write(${table}.writer, ${values[i]});`);
  }
}
