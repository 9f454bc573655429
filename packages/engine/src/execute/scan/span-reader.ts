import { csvSpanFinder } from '../../formats/csv/find-spans.js';
import type { ReadRequest, Split } from '../../formats/data-file.js';
import type { CsvFormat, JsonFormat } from '../../formats/format.js';
import { jsonSpanFinder } from '../../formats/json/find-spans.js';
import { rowDecoder } from '../../formats/reader.js';
import { BYTE_CHUNK_BYTES, ByteChunk } from '../../formats/text/byte-chunk.js';
import { CHUNK_BYTES, readTextChunks, type TextChunk } from '../../formats/text/chunks.js';
import { leftovers } from '../../formats/text/leftovers.js';
import { Spans } from '../../formats/text/spans.js';
import type { Pick } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import type { Feed, Source } from '../stage.js';
import { spanSource } from './span-source.js';

/** A piece of more is the whole rest of its chunk, and not just an odd line. */
const LONG_PIECE_BYTES = CHUNK_BYTES / 4;

/** Reads in place the records that the format's finder takes, and the others as rows. Undefined if it takes none. */
export function spanReader(
  format: CsvFormat | JsonFormat,
  picks: readonly Pick[],
  request: ReadRequest,
  rowSource: Source,
): ((split: Split) => AsyncIterable<Feed>) | undefined {
  const [bytes, spans] = [new ByteChunk(), new Spans(picks.length)];
  const finder =
    format.kind === 'csv'
      ? csvSpanFinder(format, request, bytes, spans)
      : jsonSpanFinder(format, request, bytes, spans);
  if (finder === undefined) return undefined;
  const source = spanSource(picks, finder.parsers, request, bytes, spans);
  const asRows = (rows: Row[]): Feed => ({ source: rowSource, input: { rows } });

  return async function* spanFeeds(split) {
    const decoder = rowDecoder(split as Split<CsvFormat | JsonFormat>, request);
    const needsMore = (): boolean => decoder.needsMore?.() === true;
    const found = (chunk: TextChunk): Feed => ({ source, input: { chunk, file: split.file } });
    let appetite = CHUNK_BYTES;
    for await (const chunk of readTextChunks(split, () => appetite)) {
      appetite = Math.min(appetite * 2, BYTE_CHUNK_BYTES);
      spans.clear();
      for (const piece of chunk.utf8 && bytes.load(chunk.utf8)
        ? leftovers(chunk, (start) => finder.find(start), needsMore)
        : [chunk]) {
        if (spans.length > 0) yield found(chunk);
        spans.clear();
        // Rows are made faster from small chunks.
        if ((piece.utf8?.length ?? CHUNK_BYTES) > LONG_PIECE_BYTES) appetite = CHUNK_BYTES;
        yield asRows(decoder.decode(piece));
      }
      if (spans.length > 0) yield found(chunk);
    }
    const rest = decoder.end?.() ?? [];
    if (rest.length > 0) yield asRows(rest);
  };
}
