import type { Column } from '../../plan/expression.js';
import type { Piece } from '../../plan/plan.js';
import { rowCodec } from '../encoding/codec.js';
import { KeyTable, NOT_FOUND } from '../encoding/key-table.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import { sizeOf, wordsOf } from '../exchange/pieces.js';

/** The encoded rows of a join's right side, chained by key in input order. A row is known by its index. */
export class JoinTable {
  readonly keys = new KeyTable();
  readonly reader: WordReader;
  /** Where a row of NULLs starts, after all the others. */
  readonly padding: number;
  /** For each row, where it starts, and the next with the same key or NOT_FOUND. */
  readonly links = new WordWriter();
  private readonly firstOfKey = new WordWriter();
  private readonly lastOfKey = new WordWriter();

  constructor(columns: readonly Column[], pieces: readonly Piece[]) {
    const words = new WordWriter(sizeOf(pieces) / 4 + 2 * columns.length + 1);
    for (const piece of pieces) {
      words.words.set(wordsOf(piece), words.end);
      words.end += piece.byteLength / 4;
    }
    this.padding = words.end;
    const types = columns.map(({ type }) => type);
    rowCodec(types, 'row').write(words, Array(types.length).fill(null));
    this.reader = new WordReader(words.words);
  }

  get size(): number {
    return this.links.end / 2;
  }

  /** Adds the row at `start` under the key just written. */
  add(start: number): void {
    const key = this.keys.intern();
    const index = this.addUnmatchable(start);
    if (key === this.firstOfKey.end) {
      this.firstOfKey.word(index);
      this.lastOfKey.word(index);
    } else {
      this.links.words[this.lastOfKey.words[key] * 2 + 1] = index;
      this.lastOfKey.words[key] = index;
    }
  }

  /** Adds a row whose key is NULL. */
  addUnmatchable(start: number): number {
    this.links.word(start);
    this.links.word(NOT_FOUND);
    return (this.links.end >> 1) - 1;
  }

  /** The first row with the key just written, or NOT_FOUND. */
  find(): number {
    const key = this.keys.find();
    return key === NOT_FOUND ? NOT_FOUND : this.firstOfKey.words[key];
  }

  /** Moves the reader to a row, and gives the next with its key. */
  visit(index: number): number {
    const { words } = this.links;
    this.reader.position = words[index * 2];
    return words[index * 2 + 1];
  }
}
