import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import type { ColumnMetaData, Compressors, PageHeader } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { decompressPage, readDataPage, readDataPageV2 } from 'hyparquet/src/datapage.js';
import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { readPlain } from 'hyparquet/src/plain.js';
import { isFlatColumn } from 'hyparquet/src/schema.js';
import { compressors as portable } from 'hyparquet-compressors';
import { SkepError } from '../../errors.js';
import type { OpenFile } from '../open-file.js';
import { readRange } from './footer.js';
import type { LeafShape } from './shape.js';

interface Levels {
  /** Empty for a column that is never NULL. */
  readonly definitions: ArrayLike<number>;
  /** Empty for a column that is in no list. */
  readonly repetitions: ArrayLike<number>;
}

/** Byte arrays that are left where they are, with only zeros between them. */
export interface Spans {
  readonly bytes: Buffer;
  /** A start and an end for each. */
  readonly bounds: Int32Array;
}

/** It holds only the values that are not NULL. */
export type Page =
  | { readonly kind: 'dictionary'; readonly values: ArrayLike<unknown> }
  | (Levels & { readonly kind: 'indexes' | 'values'; readonly values: ArrayLike<unknown> })
  | (Levels & Spans & { readonly kind: 'spans' });

const SMALL_PAGE = 2048;
const LENGTH_BYTES = 4;

const DECOMPRESSORS: Compressors = {
  ...portable,
  GZIP: (bytes, length) => gunzipSync(bytes, { maxOutputLength: length || 1 }),
  BROTLI: (bytes, length) => brotliDecompressSync(bytes, { maxOutputLength: length || 1 }),
};

function readerOf(bytes: Uint8Array): { view: DataView; offset: number } {
  return { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
}

/** Nothing says how long a header is, and its statistics can make it long. */
function readHeader(file: OpenFile, start: number, end: number): { header: PageHeader; length: number } {
  for (let window = 1024; ; window *= 16) {
    const isAll = window >= end - start;
    const reader = readerOf(readRange(file, start, Math.min(window, end - start)));
    try {
      const header = parquetHeader(reader);
      if (isAll || reader.offset < window) return { header, length: reader.offset };
    } catch (error) {
      if (isAll) throw error;
    }
  }
}

/** Where a column chunk begins. Some writers give 0 for a dictionary that is not there. */
export function chunkStart({ dictionary_page_offset, data_page_offset }: ColumnMetaData): number {
  return Number(dictionary_page_offset || data_page_offset);
}

/** Each array follows its length, which is wiped here so that all can be checked as one text. */
function readSpans(reader: ReturnType<typeof readerOf>, count: number): Spans {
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

/** Cuts a page of plain byte arrays, of a column that is in no list or struct, into pages that the heap can take cheaply. */
function* smallPages(bytes: Uint8Array, entries: number, isOptional: boolean): Generator<Page> {
  const reader = readerOf(bytes);
  const levels = new Uint8Array(isOptional ? entries : 0);
  if (isOptional) readRleBitPackedHybrid(reader, 1, levels);
  for (let start = 0; start < entries; start += SMALL_PAGE) {
    const definitions = levels.subarray(start, start + SMALL_PAGE);
    let count = isOptional ? 0 : Math.min(SMALL_PAGE, entries - start);
    for (let i = 0; i < definitions.length; i++) count += definitions[i];
    yield { kind: 'spans', definitions, repetitions: [], ...readSpans(reader, count) };
  }
}

/** The pages of one column chunk. Each is read from the file only when it is asked for. */
export function* readPages(file: OpenFile, chunk: ColumnMetaData, { path }: LeafShape): Generator<Page> {
  const { type, codec } = chunk;
  if (codec !== 'UNCOMPRESSED' && DECOMPRESSORS[codec] === undefined) {
    throw new SkepError(`${file.path} is compressed with ${codec}, which skep cannot read. Write it with Snappy.`);
  }
  const { element, path: pathInSchema } = path[path.length - 1];
  const decoder = {
    pathInSchema,
    type,
    element,
    schemaPath: path,
    codec,
    parsers: DEFAULT_PARSERS,
    compressors: DECOMPRESSORS,
  };
  const end = chunkStart(chunk) + Number(chunk.total_compressed_size);
  for (let position = chunkStart(chunk); position < end; ) {
    const { header, length } = readHeader(file, position, end);
    if (!(header.compressed_page_size <= end - position - length)) throw new Error('a page is longer than its column');
    const bytes = readRange(file, position + length, header.compressed_page_size);
    position += length + bytes.length;
    const unpack = (): Uint8Array => decompressPage(bytes, header.uncompressed_page_size, codec, DECOMPRESSORS);
    const { dictionary_page_header: dictionary, data_page_header: first, data_page_header_v2: second } = header;
    if (dictionary) {
      const values = readPlain(readerOf(unpack()), type, dictionary.num_values, element.type_length);
      yield { kind: 'dictionary', values };
    } else if (first?.encoding === 'PLAIN' && type === 'BYTE_ARRAY' && isFlatColumn(path)) {
      yield* smallPages(unpack(), first.num_values, element.repetition_type === 'OPTIONAL');
    } else if (first || second) {
      const page = first ? readDataPage(unpack(), first, decoder) : readDataPageV2(bytes, header, decoder);
      const kind = (first ?? second)?.encoding.endsWith('_DICTIONARY') ? 'indexes' : 'values';
      yield { kind, definitions: page.definitionLevels, repetitions: page.repetitionLevels, values: page.dataPage };
    }
  }
}
