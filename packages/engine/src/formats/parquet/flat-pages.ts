// The commonest pages, of a column that is in no list or struct, read with no object or array item for each value.

import type { ParquetType, SchemaElement } from 'hyparquet';
import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { readPlain } from 'hyparquet/src/plain.js';
import { readVarInt } from 'hyparquet/src/thrift.js';
import { type ByteReader, type DataPage, LENGTH_BYTES, readerOf, type Spans } from './page.js';

/** So many byte arrays stay in the processor's cache, and the heap takes them cheaply if they must be converted. */
const SMALL_PAGE = 2048;

/** Gives none where one run says that no entry is NULL. */
function readDefinitions(reader: ByteReader, entries: number, isOptional: boolean): Uint8Array {
  if (!isOptional) return new Uint8Array(0);
  const firstRun = { view: reader.view, offset: LENGTH_BYTES };
  const hasNoNull = readVarInt(firstRun) === entries * 2 && reader.view.getUint8(firstRun.offset) === 1;
  const levels = new Uint8Array(hasNoNull ? 0 : entries);
  // It moves past all the runs, however few levels it is asked for.
  readRleBitPackedHybrid(reader, 1, levels);
  return levels;
}

function countValues(definitions: Uint8Array, entries: number): number {
  let count = definitions.length === 0 ? entries : 0;
  for (let i = 0; i < definitions.length; i++) count += definitions[i] === 1 ? 1 : 0;
  return count;
}

/** Each array follows its length, which is wiped here so that all can be checked as one text. */
function readSpans(reader: ByteReader, count: number): Spans {
  const { view, offset } = reader;
  const bounds = new Int32Array(count * 2);
  let at = offset;
  for (let i = 0; i < bounds.length; i += 2) {
    const length = view.getUint32(at, true);
    view.setUint32(at, 0);
    bounds[i] = at + LENGTH_BYTES - offset;
    at += LENGTH_BYTES + length;
    bounds[i + 1] = at - offset;
  }
  if (at > view.byteLength) throw new Error('a value is longer than its page');
  reader.offset = at;
  return { bytes: Buffer.from(view.buffer, view.byteOffset + offset, at - offset), bounds };
}

export function* spanPages(bytes: Uint8Array, entries: number, isOptional: boolean): Generator<DataPage> {
  const reader = readerOf(bytes);
  const levels = readDefinitions(reader, entries, isOptional);
  for (let start = 0; start < entries; start += SMALL_PAGE) {
    const definitions = levels.subarray(start, start + SMALL_PAGE);
    const count = countValues(definitions, Math.min(SMALL_PAGE, entries - start));
    yield { kind: 'spans', definitions, repetitions: [], ...readSpans(reader, count) };
  }
}

export function plainPage(bytes: Uint8Array, entries: number, isOptional: boolean, element: SchemaElement): DataPage {
  const reader = readerOf(bytes);
  const definitions = readDefinitions(reader, entries, isOptional);
  const values = readPlain(reader, element.type as ParquetType, countValues(definitions, entries), element.type_length);
  return { kind: 'values', definitions, repetitions: [], values };
}

export function indexPage(bytes: Uint8Array, entries: number, isOptional: boolean): DataPage {
  const reader = readerOf(bytes);
  const definitions = readDefinitions(reader, entries, isOptional);
  const values = new Int32Array(countValues(definitions, entries));
  const width = values.length === 0 ? 0 : reader.view.getUint8(reader.offset++);
  if (width > 0) readRleBitPackedHybrid(reader, width, values, bytes.length - reader.offset);
  return { kind: 'indexes', definitions, repetitions: [], values };
}
