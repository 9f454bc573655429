import type { Column } from '../../plan/expression.js';
import type { Piece } from '../../plan/plan.js';
import { emitRead, emitWrite } from '../compile/encode.js';
import type { Code, Loop } from '../compile/loop.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import type { Feed, Source } from '../stage.js';
import type { PieceStore } from './pieces.js';

/** Small enough to stay in the processor's cache, and for a merge to hold one of each of many runs. */
export const PIECE_WORDS = 32 * 1024;

/** A row with no columns takes a word all the same, or rows could not be counted. */
export function emitEncodeRow(writer: Code, columns: readonly Column[], loop: Loop): void {
  emitWrite(
    writer,
    columns.map((column) => loop.column(column)),
    columns,
    'row',
    loop,
  );
  if (columns.length === 0) loop.line(`${writer}.word(0);`);
}

/** Gathers encoded rows into pieces. */
export class PieceWriter {
  readonly writer = new WordWriter();
  private readonly pieces: Piece[] = [];

  constructor(private readonly store: PieceStore) {}

  endRow(): void {
    if (this.writer.end >= PIECE_WORDS) this.flush();
  }

  finish(): Piece[] {
    if (this.writer.end > 0) this.flush();
    return this.pieces;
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

export async function* encodedFeeds(columns: readonly Column[], blocks: Iterable<Int32Array>): AsyncGenerator<Feed> {
  const source: Source = (loop, next) =>
    loop.block('while (input.position < input.words.length)', () => {
      emitRead('input', columns, loop);
      if (columns.length === 0) loop.line('input.word();');
      next();
    });
  for (const words of blocks) yield { source, input: new WordReader(words) };
}
