import { SkepError } from '../errors.js';
import type { Row } from '../rows.js';
import { csvDecoder } from './csv/read.js';
import type { DataFile, ReadRequest, Split } from './data-file.js';
import { decodeChunk } from './delimited/decode.js';
import { isTextFormat, type ParquetFormat, type TextFormat } from './format.js';
import { jsonChunkDecoder } from './json/decode.js';
import { regexChunkDecoder } from './regex.js';
import { readTextChunks } from './text/chunks.js';
import type { RowDecoder } from './text/row-decoder.js';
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

export function rowDecoder(split: Split<TextFormat>, request: ReadRequest): RowDecoder {
  const { file } = split;
  const { format } = file;
  switch (format.kind) {
    case 'delimited':
      return { decode: decodeChunk(file, request) };
    case 'csv':
      return csvDecoder({ ...split, file: { ...file, format } }, request);
    case 'json':
      return { decode: jsonChunkDecoder({ ...file, format }, request) };
    case 'regex':
      return { decode: regexChunkDecoder({ ...file, format }, request) };
  }
}

async function* readText(split: Split<TextFormat>, request: ReadRequest): AsyncGenerator<Row[]> {
  const decoder = rowDecoder(split, request);
  for await (const chunk of readTextChunks(split)) yield decoder.decode(chunk);
  if (decoder.end) yield decoder.end();
}

export async function* readVectors(split: Split<ParquetFormat>, request: ReadRequest): AsyncIterable<VectorBatch> {
  yield* (await import('./parquet/read.js')).readParquet(split, request);
}

/** The rows of a split, a batch at a time. Their strings may be slices that keep a whole chunk alive. */
export async function* readRows(split: Split, request: ReadRequest): AsyncIterable<Row[]> {
  const { path, format } = split.file;
  if (format.kind === 'foreign') {
    throw new SkepError(
      `${path} is in a table stored as ${format.name}, which skep cannot read. Export the data as Parquet or text.`,
    );
  }
  if (format.kind !== 'parquet') return yield* readText(split as Split<TextFormat>, request);
  for await (const batch of readVectors(split as Split<ParquetFormat>, request)) yield rowsOf(batch);
}
