import { detach, type HiveType, isPrimitiveType, isTextType, type Value } from '@skep/core';
import type { Row } from '../rows.js';
import { codecFor } from './encoding/codec.js';
import { WordReader, WordWriter } from './encoding/words.js';
import { BATCH_ROWS } from './runtime.js';

export function* inBatches(rows: Iterable<Row>): Generator<Row[]> {
  let batch: Row[] = [];
  for (const row of rows) {
    if (batch.push(row) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Copies a value so that it keeps no input chunk alive. Undefined for types whose values never do. */
export function detacher(type: HiveType): ((value: Value) => Value) | undefined {
  if (isTextType(type)) return (value) => (value === null ? null : detach(value as string));
  if (isPrimitiveType(type)) return undefined;
  const codec = codecFor(type, 'row');
  const writer = new WordWriter();
  return (value) => {
    writer.end = 0;
    codec.write(writer, value);
    return codec.read(new WordReader(writer.written()));
  };
}
