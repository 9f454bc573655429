import type { DataFile, ReadRequest, Split } from '../../formats/data-file.js';
import { decodeChunk } from '../../formats/delimited/index.js';
import type { ParquetFormat } from '../../formats/format.js';
import { readTableRows } from '../../formats/former-columns.js';
import { readVectors } from '../../formats/reader.js';
import { BYTE_CHUNK_BYTES, ByteChunk } from '../../formats/text/byte-chunk.js';
import { CHUNK_BYTES, readTextChunks } from '../../formats/text/chunks.js';
import type { Pick } from '../../plan/plan.js';
import { emitRowLoop, type Feed, type Source } from '../stage.js';
import { canFuse, canFuseBytes, delimitedSource, hasEscapes } from './delimited-source.js';
import { spanReader } from './span-reader.js';
import { vectorSource } from './vector-source.js';

/** A split's data, a piece at a time. Each input is a new object. */
export type FileReader = (split: Split) => AsyncIterable<Feed>;

/** A reader for files that are laid out like this one. Any can be read as rows; some are quicker read in the loop. */
export function fileReader(
  { format, columns: own }: DataFile,
  picks: readonly Pick[],
  request: ReadRequest,
  readText = readTextChunks,
): FileReader {
  const columns = picks.map(({ column }) => column);
  const rowSource: Source = (loop, next) => emitRowLoop(columns, loop.variable('input.rows'), loop, next);
  if (!own && format.kind === 'parquet') {
    const source = vectorSource(columns);
    return async function* vectorFeeds(split) {
      for await (const input of readVectors(split as Split<ParquetFormat>, request)) yield { source, input };
    };
  }
  const inPlace =
    !own && (format.kind === 'csv' || format.kind === 'json') && spanReader(format, picks, request, rowSource);
  if (inPlace) return inPlace;
  if (own || !canFuse(format)) {
    return async function* plainFeeds(split) {
      for await (const rows of readTableRows(split, request)) yield { source: rowSource, input: { rows } };
    };
  }
  const bytes = canFuseBytes(format) ? new ByteChunk() : undefined;
  const [textSource, byteSource] = [undefined, bytes].map((form) => delimitedSource(format, picks, request, form));
  return async function* fusedFeeds(split) {
    let decode: ReturnType<typeof decodeChunk> | undefined;
    let appetite = CHUNK_BYTES;
    for await (const chunk of readText(split, () => appetite)) {
      const loaded = chunk.utf8 && !bytes?.isBetterDecoded(chunk.utf8) && bytes?.load(chunk.utf8) ? bytes : undefined;
      const isEscaped = hasEscapes(loaded ?? chunk, format);
      appetite = loaded && !isEscaped ? Math.min(appetite * 2, BYTE_CHUNK_BYTES) : CHUNK_BYTES;
      if (isEscaped) {
        decode ??= decodeChunk(split.file, request);
        yield { source: rowSource, input: { rows: decode(chunk) } };
      } else yield { source: loaded ? byteSource : textSource, input: { chunk, file: split.file } };
    }
  };
}
