import { type Column, references } from '../../plan/expression.js';
import type { Piece } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import { emitRead, emitWrite } from '../compile/encode.js';
import { newLoop } from '../compile/expression.js';
import type { Code, Loop } from '../compile/loop.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import { RowBatch } from '../row-batch.js';
import type { Functions } from '../runtime.js';
import type { Batcher, Collector, Feed, Next, Source } from '../stage.js';
import type { PieceStore } from './pieces.js';

/** Small enough to stay in the processor's cache, and for a merge to hold one of each of many runs. */
export const PIECE_WORDS = 32 * 1024;

/** A row with no columns takes a word all the same, or rows could not be counted. */
export function emitEncodeRow(writer: Code, columns: readonly Column[], loop: Loop): void {
  emitWrite(writer, references(columns), 'row', loop);
  if (columns.length === 0) loop.line(`${writer}.word(0);`);
}

export function emitDecodeRow(reader: Code, columns: readonly Column[], loop: Loop): void {
  emitRead(reader, columns, loop);
  if (columns.length === 0) loop.line(`${reader}.word();`);
}

/** Emits a loop over the rows of `input`, a WordReader. */
export function emitEncodedLoop(columns: readonly Column[], loop: Loop, next: Next): void {
  loop.block('while (input.position < input.words.length)', () => {
    emitDecodeRow('input', columns, loop);
    next();
  });
}

/** Gathers encoded rows into pieces. */
export class PieceWriter {
  readonly writer = new WordWriter();
  private pieces: Piece[] = [];

  constructor(
    private readonly store: PieceStore,
    private readonly pieceWords = PIECE_WORDS,
  ) {}

  endRow(): void {
    if (this.writer.end >= this.pieceWords) this.flush();
  }

  take(): Piece[] {
    if (this.writer.end > 0) this.flush();
    return this.pieces.splice(0);
  }

  private flush(): void {
    this.pieces.push(this.store.put(this.writer.written()));
    this.writer.end = 0;
  }
}

/** Emits what adds the current row to a PieceWriter. */
export function emitStoreRow(target: Code, columns: readonly Column[], loop: Loop): void {
  emitEncodeRow(loop.variable(`${target}.writer`), columns, loop);
  loop.line(`${target}.endRow();`);
}

/** Keeps all of a pipeline's rows. */
export class RowStore extends PieceWriter implements Collector<Piece[]> {
  constructor(
    private readonly columns: readonly Column[],
    store: PieceStore,
  ) {
    super(store);
  }

  emit(loop: Loop): void {
    emitStoreRow(loop.ref(this), this.columns, loop);
  }
}

/** Gathers a few encoded rows at a time. */
export class EncodedRows implements Batcher<Int32Array> {
  private readonly writer = new WordWriter();

  constructor(private readonly columns: readonly Column[]) {}

  get hasEnough(): boolean {
    return this.writer.end >= PIECE_WORDS;
  }

  emit(loop: Loop): void {
    emitEncodeRow(loop.ref(this.writer), this.columns, loop);
  }

  take(): Int32Array {
    const words = this.writer.written().slice();
    this.writer.end = 0;
    return words;
  }
}

export async function rowDecoder(
  columns: readonly Column[],
  functions: Functions,
): Promise<(words: Int32Array) => Row[]> {
  const [loop, batch] = [newLoop(functions), new RowBatch(columns)];
  emitEncodedLoop(columns, loop, () => batch.emit(loop));
  const decode = await loop.compile<(reader: WordReader) => void>();
  return (words) => {
    decode(new WordReader(words));
    return batch.take();
  };
}

/** Makes feeds of blocks of encoded rows, all with the same source. */
export function encodedFeeder(columns: readonly Column[]): (blocks: Iterable<Int32Array>) => AsyncGenerator<Feed> {
  const source: Source = (loop, next) => emitEncodedLoop(columns, loop, next);
  return async function* feeds(blocks) {
    for (const words of blocks) yield { source, input: new WordReader(words) };
  };
}
