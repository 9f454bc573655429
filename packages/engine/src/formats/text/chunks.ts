import { isUtf8 } from 'node:buffer';
import type { Split } from '../data-file.js';
import type { TextFormat } from '../format.js';
import { lineTooLong, MAX_LINE_BYTES } from '../limits.js';
import { type Appetite, readBlocks } from './blocks.js';
import { openByteSource } from './byte-source.js';
import {
  type DecodedText,
  decoderOf,
  decodeValidUtf8,
  invalidBytes,
  standardName,
  validLines,
  withCodes,
} from './encoding.js';
import { CR, countLinesIn, LF, normalizeLineEnds } from './lines.js';

/** As a string, even of two-byte characters, this is below the size at which V8 maps fresh pages for each object. */
export const CHUNK_BYTES = 60 * 1024;

/**
 * Whole lines, each ending in '\n'. Only CSV keeps its CRs, which may be quoted. The bytes and the codes are valid
 * until the next chunk is asked for. So are `text` and `latin1`, unless they are first read by then. A piece tells its
 * lines by the `latin1` of the chunk that it is from.
 */
export class TextChunk implements DecodedText {
  private decoded: DecodedText | undefined;
  private byteText: string | undefined;

  constructor(
    private readonly decode: () => DecodedText,
    private readonly firstLine: () => number,
    /** The lines as they were read, if that is as UTF-8. */
    readonly utf8?: Buffer,
  ) {}

  get text(): string {
    this.decoded ??= this.decode();
    return this.decoded.text;
  }

  get codes(): DecodedText['codes'] {
    this.decoded ??= this.decode();
    return this.decoded.codes;
  }

  /** Its UTF-8 as a character for each byte. */
  get latin1(): string {
    this.byteText ??= (this.utf8 as Buffer).toString('latin1');
    return this.byteText;
  }

  /** Some whole lines of its UTF-8. */
  piece(start: number, end: number): TextChunk {
    const bytes = (this.utf8 as Buffer).subarray(start, end);
    return new TextChunk(
      () => decodeValidUtf8(bytes),
      () => this.lineAtByte(start),
      bytes,
    );
  }

  indexOf(code: number, start: number): number {
    return this.text.indexOf(String.fromCharCode(code), start);
  }

  /** The 1-based line of the file that holds this offset. Slow: it is for messages. */
  lineAt(offset: number): number {
    return this.firstLine() + countLinesIn(this.text.slice(0, offset));
  }

  /** The same for an offset in its UTF-8. */
  lineAtByte(offset: number): number {
    return this.firstLine() + countLinesIn(this.latin1.slice(0, offset));
  }
}

/** Undefined if the bytes are not valid UTF-8. */
export function utf8Chunk(bytes: Buffer, firstLine: () => number): TextChunk | undefined {
  return isUtf8(bytes) ? new TextChunk(() => decodeValidUtf8(bytes), firstLine, bytes) : undefined;
}

function chunkOf(decoded: DecodedText, firstLine: () => number): TextChunk {
  return new TextChunk(() => decoded, firstLine);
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

async function* decodedChunks(split: Split<TextFormat>, appetite: Appetite): AsyncGenerator<TextChunk> {
  const { path, format } = split.file;
  const source = openByteSource(split);
  try {
    const decode = decoderOf(source.encoding, format.replaceInvalid);
    const isUtf8Source = standardName(source.encoding) === 'utf-8';
    let mayHaveMark = split.start === 0 && isUtf8Source;
    for await (const block of readBlocks(source, path, appetite)) {
      // Dropped as bytes, so that an otherwise ASCII chunk is decoded as one.
      const marked = mayHaveMark && block.bytes.toString('latin1', 0, 3) === '\xef\xbb\xbf';
      mayHaveMark = false;
      const raw = marked ? block.bytes.subarray(3) : block.bytes;
      const bytes = format.kind === 'csv' ? raw : normalizeLineEnds(raw);
      const chunk = (isUtf8Source && utf8Chunk(bytes, block.firstLine)) || decode(bytes);
      if (chunk === undefined) {
        throw invalidBytes(path, block.firstLine() + validLines(bytes, source.encoding), format);
      }
      yield chunk instanceof TextChunk ? chunk : chunkOf(chunk, block.firstLine);
    }
  } finally {
    await source.close();
  }
}

async function* withoutHeader(chunks: AsyncIterable<TextChunk>, lines: number): AsyncGenerator<TextChunk> {
  let left = lines;
  for await (const chunk of chunks) {
    if (left === 0) {
      yield chunk;
      continue;
    }
    let start = 0;
    for (; left > 0 && start < chunk.text.length; start++) if (endsLine(chunk.text, start)) left--;
    if (start < chunk.text.length) yield chunkTail(chunk, start);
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
export function readTextChunks(split: Split, appetite: Appetite = () => CHUNK_BYTES): AsyncIterable<TextChunk> {
  const textSplit = split as Split<TextFormat>;
  const { path, format } = textSplit.file;
  let chunks = decodedChunks(textSplit, appetite);
  if (split.start === 0 && format.headerLines > 0) chunks = withoutHeader(chunks, format.headerLines);
  return format.footerLines > 0 ? withoutFooter(chunks, format.footerLines, path) : chunks;
}
