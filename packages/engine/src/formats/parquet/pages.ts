import { brotliDecompressSync, crc32, gunzipSync } from 'node:zlib';
import type { ColumnMetaData, Compressors, PageHeader } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { DEFAULT_PARSERS } from 'hyparquet/src/convert.js';
import { decompressPage, readDataPage, readDataPageV2 } from 'hyparquet/src/datapage.js';
import { readPlain } from 'hyparquet/src/plain.js';
import { isFlatColumn } from 'hyparquet/src/schema.js';
import { compressors as portable } from 'hyparquet-compressors';
import { SkepError } from '../../errors.js';
import type { OpenFile } from '../open-file.js';
import { indexPage, plainPage, spanPages } from './flat-pages.js';
import { readRange } from './footer.js';
import { type Page, readerOf } from './page.js';
import { checkFirstVersionRuns, checkSecondVersionRuns, type DataPageHeaderV2, hasRuns } from './runs.js';
import type { LeafShape } from './shape.js';

const DECOMPRESSORS: Compressors = {
  ...portable,
  GZIP: (bytes, length) => gunzipSync(bytes, { maxOutputLength: length || 1 }),
  BROTLI: (bytes, length) => brotliDecompressSync(bytes, { maxOutputLength: length || 1 }),
};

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

/** Hive and Spark write a checksum for each page. */
function checkSum(bytes: Uint8Array, { crc }: PageHeader): void {
  if (crc !== undefined && (crc32(bytes) | 0) !== crc) throw new Error('a page does not match its checksum');
}

/** Where a column chunk begins. Some writers give 0 for a dictionary that is not there. */
export function chunkStart({ dictionary_page_offset, data_page_offset }: ColumnMetaData): number {
  return Number(dictionary_page_offset || data_page_offset);
}

function readSecondVersion(
  bytes: Uint8Array,
  header: PageHeader,
  decoder: Parameters<typeof readDataPageV2>[2],
  shape: LeafShape,
): ReturnType<typeof readDataPageV2> {
  const second = header.data_page_header_v2 as DataPageHeaderV2;
  const levels = second.repetition_levels_byte_length + second.definition_levels_byte_length;
  const size = header.uncompressed_page_size - levels;
  if (second.is_compressed === false || size === 0 || !hasRuns(second.encoding)) {
    checkSecondVersionRuns(bytes, second, shape);
    return readDataPageV2(bytes, header, decoder);
  }
  const values = decompressPage(bytes.subarray(levels), size, decoder.codec, DECOMPRESSORS);
  const unpacked = { ...header, data_page_header_v2: { ...second, is_compressed: false } };
  return readSecondVersion(Buffer.concat([bytes.subarray(0, levels), values]), unpacked, decoder, shape);
}

/** The pages of one column chunk. Each is read from the file only when it is asked for. */
export function* readPages(file: OpenFile, chunk: ColumnMetaData, shape: LeafShape): Generator<Page> {
  const { path } = shape;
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
  const [isFlat, isOptional] = [isFlatColumn(path), element.repetition_type === 'OPTIONAL'];
  const end = chunkStart(chunk) + Number(chunk.total_compressed_size);
  for (let position = chunkStart(chunk); position < end; ) {
    const { header, length } = readHeader(file, position, end);
    if (!(header.compressed_page_size <= end - position - length)) throw new Error('a page is longer than its column');
    const bytes = readRange(file, position + length, header.compressed_page_size);
    checkSum(bytes, header);
    position += length + bytes.length;
    const { dictionary_page_header: dictionary, data_page_header: first, data_page_header_v2: second } = header;
    const unpack = (): Uint8Array => {
      const page = decompressPage(bytes, header.uncompressed_page_size, codec, DECOMPRESSORS);
      return first ? checkFirstVersionRuns(page, first, shape) : page;
    };
    if (dictionary) {
      const values = readPlain(readerOf(unpack()), type, dictionary.num_values, element.type_length);
      yield { kind: 'dictionary', values };
    } else if (isFlat && first?.encoding === 'PLAIN' && type === 'BYTE_ARRAY') {
      yield* spanPages(unpack(), first.num_values, isOptional);
    } else if (isFlat && first?.encoding === 'PLAIN') {
      yield plainPage(unpack(), first.num_values, isOptional, element);
    } else if (isFlat && first?.encoding.endsWith('_DICTIONARY')) {
      yield indexPage(unpack(), first.num_values, isOptional);
    } else if (first || second) {
      const page = first ? readDataPage(unpack(), first, decoder) : readSecondVersion(bytes, header, decoder, shape);
      const kind = (first ?? second)?.encoding.endsWith('_DICTIONARY') ? 'indexes' : 'values';
      yield { kind, definitions: page.definitionLevels, repetitions: page.repetitionLevels, values: page.dataPage };
    }
  }
}
