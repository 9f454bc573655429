import type { Field } from '@skep/core';
import { rowCodec } from '../execute/encoding/codec.js';
import { WordReader, WordWriter } from '../execute/encoding/words.js';
import { exported } from '../operators/long.js';
import type { Row } from '../rows.js';

function codecOf(columns: readonly Field[]): ReturnType<typeof rowCodec> {
  return rowCodec(
    columns.map(({ type }) => type),
    'row',
  );
}

export function bytesOfWords({ buffer, byteOffset, byteLength }: Int32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function encodeRows(columns: readonly Field[], rows: readonly Row[]): Uint8Array {
  const [codec, writer] = [codecOf(columns), new WordWriter()];
  for (const row of rows) codec.write(writer, row);
  return bytesOfWords(writer.written());
}

export function decodeRows(columns: readonly Field[], bytes: Uint8Array): Row[] {
  // The copy starts on a word boundary.
  const [codec, reader] = [codecOf(columns), new WordReader(new Int32Array(new Uint8Array(bytes).buffer))];
  const rows: Row[] = [];
  while (reader.position < reader.words.length)
    rows.push(codec.read(reader).map((value, i) => exported(value, columns[i].type)));
  return rows;
}
