import { SkepError } from '../errors.js';
import type { Row } from '../rows.js';
import { readCsv } from './csv/read.js';
import type { DataFile, ReadRequest, Split } from './data-file.js';
import { decodeChunk } from './delimited/decode.js';
import { isTextFormat, type ParquetFormat } from './format.js';
import { jsonChunkDecoder } from './json/decode.js';
import { regexChunkDecoder } from './regex.js';
import { readTextChunks, type TextChunk } from './text/chunks.js';
import { firstCut } from './text/split-text.js';
import { rowsOf, type VectorBatch } from './vectors.js';

/**
 * What to read for a range of a file's bytes, which may reach past either end. Where the file cannot be cut, the range
 * that holds its start takes more, and a later one may be left with nothing.
 */
export function splitOf(file: DataFile, start: number, end: number): Split | undefined {
  const { size, format } = file;
  if (start <= 0 && end >= size) return { file, start: 0, end: size };
  const earliest = isTextFormat(format) ? firstCut({ ...file, format }) : format.kind === 'foreign' ? size : 0;
  const [from, to] = [start <= 0 ? 0 : Math.max(start, earliest), Math.min(size, Math.max(end, earliest))];
  return from < to ? { file, start: from, end: to } : undefined;
}

async function* decodeChunks(split: Split, decode: (chunk: TextChunk) => Row[]): AsyncGenerator<Row[]> {
  for await (const chunk of readTextChunks(split)) yield decode(chunk);
}

export async function* readVectors(split: Split<ParquetFormat>, request: ReadRequest): AsyncIterable<VectorBatch> {
  yield* (await import('./parquet/read.js')).readParquet(split, request);
}

/** The rows of a split, a batch at a time. Their strings may be slices that keep a whole chunk alive. */
export async function* readRows(split: Split, request: ReadRequest): AsyncIterable<Row[]> {
  const { file } = split;
  const { format } = file;
  switch (format.kind) {
    case 'delimited':
      return yield* decodeChunks(split, decodeChunk(file, request));
    case 'csv':
      return yield* readCsv({ ...split, file: { ...file, format } }, request);
    case 'json':
      return yield* decodeChunks(split, jsonChunkDecoder({ ...file, format }, request));
    case 'regex':
      return yield* decodeChunks(split, regexChunkDecoder({ ...file, format }, request));
    case 'parquet':
      for await (const batch of readVectors(split as Split<ParquetFormat>, request)) yield rowsOf(batch);
      return;
    case 'foreign':
      throw new SkepError(
        `${file.path} is in a table stored as ${format.name}, which skep cannot read. Export the data as Parquet or text.`,
      );
  }
}
