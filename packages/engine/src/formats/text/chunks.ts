import type { Split } from '../data-file.js';
import type { TextFormat } from '../format.js';
import { lineTooLong, MAX_LINE_BYTES } from '../limits.js';
import { readBlocks } from './blocks.js';
import { openByteSource } from './byte-source.js';
import { type DecodedText, decoderOf, invalidBytes, standardName, validLines, withCodes } from './encoding.js';
import { CR, countLinesIn, LF, normalizeLineEnds } from './lines.js';

/** As a string, even of two-byte characters, this is below the size at which V8 maps fresh pages for each object. */
export const CHUNK_BYTES = 60 * 1024;

/**
 * Whole lines, each ending in '\n'. Only CSV keeps its CRs, which may be quoted. The codes are valid until the next
 * chunk is asked for.
 */
export interface TextChunk extends DecodedText {
  /** The 1-based line of the file that holds this offset. Slow: it is for messages. */
  lineAt(offset: number): number;
}

function chunkOf({ text, codes }: DecodedText, firstLine: () => number): TextChunk {
  return { text, codes, lineAt: (offset) => firstLine() + countLinesIn(text.slice(0, offset)) };
}

function chunkTail(chunk: TextChunk, start: number): TextChunk {
  return chunkOf({ text: chunk.text.slice(start), codes: chunk.codes.subarray(start) }, () => chunk.lineAt(start));
}

/** Text that comes from no file, or from several chunks. */
export function textChunk(text: string, firstLine: () => number = () => 1): TextChunk {
  return chunkOf(withCodes(text), firstLine);
}

function endsLine(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === LF || (code === CR && text.charCodeAt(offset + 1) !== LF);
}

async function* decodedChunks(split: Split<TextFormat>, chunkBytes: number): AsyncGenerator<TextChunk> {
  const { path, format } = split.file;
  const source = openByteSource(split);
  try {
    const decode = decoderOf(source.encoding, format.replaceInvalid);
    let mayHaveMark = split.start === 0 && standardName(source.encoding) === 'utf-8';
    for await (const block of readBlocks(source, path, chunkBytes)) {
      // Dropped as bytes, so that an otherwise ASCII chunk is decoded as one.
      const marked = mayHaveMark && block.bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf';
      mayHaveMark = false;
      const raw = marked ? block.bytes.subarray(3) : block.bytes;
      const bytes = format.kind === 'csv' ? raw : normalizeLineEnds(raw);
      const decoded = decode(bytes);
      if (decoded === undefined) {
        throw invalidBytes(path, block.firstLine() + validLines(bytes, source.encoding), format);
      }
      yield chunkOf(decoded, block.firstLine);
    }
  } finally {
    await source.close();
  }
}

async function* withoutHeader(chunks: AsyncIterable<TextChunk>, lines: number): AsyncGenerator<TextChunk> {
  let left = lines;
  for await (const chunk of chunks) {
    let start = 0;
    for (; left > 0 && start < chunk.text.length; start++) if (endsLine(chunk.text, start)) left--;
    if (start < chunk.text.length) yield start === 0 ? chunk : chunkTail(chunk, start);
  }
}

/** Holds the latest lines back, until more lines show that they are not the last. */
async function* withoutFooter(
  chunks: AsyncIterable<TextChunk>,
  lines: number,
  path: string,
): AsyncGenerator<TextChunk> {
  let held = '';
  for await (const chunk of chunks) {
    const before = held;
    const firstLine = (): number => chunk.lineAt(0) - countLinesIn(before);
    if (before.length > MAX_LINE_BYTES) throw lineTooLong(path, firstLine());
    const text = before + chunk.text;
    let end = text.length;
    for (let left = lines; end > 0; end--) if (endsLine(text, end - 1) && left-- === 0) break;
    held = text.slice(end);
    if (end > 0) yield textChunk(text.slice(0, end), firstLine);
  }
}

/** The lines that begin in a split of a text file, decoded, with no header, footer or byte order mark. */
export function readTextChunks(split: Split, chunkBytes = CHUNK_BYTES): AsyncIterable<TextChunk> {
  const textSplit = split as Split<TextFormat>;
  const { path, format } = textSplit.file;
  let chunks = decodedChunks(textSplit, chunkBytes);
  if (split.start === 0 && format.headerLines > 0) chunks = withoutHeader(chunks, format.headerLines);
  return format.footerLines > 0 ? withoutFooter(chunks, format.footerLines, path) : chunks;
}
