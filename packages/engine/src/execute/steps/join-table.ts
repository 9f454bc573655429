import type { HiveType } from '@skep/core';
import type { Long } from '../../operators/long.js';
import { rowCodec } from '../encoding/codec.js';
import { KeyTable, NOT_FOUND } from '../encoding/key-table.js';
import { SmallIntegers } from '../encoding/small-integers.js';
import { WordReader, WordWriter } from '../encoding/words.js';

/**
 * The encoded rows of a join's right side, chained by key in input order. A row is known by where it starts, with a
 * word that says where the next with its key does.
 */
export class JoinTable {
  readonly keys = new KeyTable();
  /** The first row of each key, where that is one integer. */
  readonly small = new SmallIntegers();
  size = 0;
  private readonly rows: WordWriter;
  private readonly firstOfKey = new WordWriter();
  private readonly lastOfKey = new WordWriter();

  constructor(expectedWords: number) {
    this.rows = new WordWriter(expectedWords);
  }

  /** Adds the row that `from` has just read under the key just written, which `integer` repeats if it is one. */
  add(from: WordReader, start: number, integer: Long | null): void {
    const key = this.keys.intern();
    const row = this.addUnmatchable(from, start);
    if (key === this.firstOfKey.end) {
      this.small.set(integer, row);
      this.firstOfKey.word(row);
      this.lastOfKey.word(row);
    } else {
      this.rows.words[this.lastOfKey.words[key]] = row;
      this.lastOfKey.words[key] = row;
    }
  }

  /** Adds a row whose key is NULL. */
  addUnmatchable(from: WordReader, start: number): number {
    const row = this.rows.end;
    this.rows.word(NOT_FOUND);
    this.rows.copy(from.words, start, from.position);
    this.size++;
    return row;
  }

  /** Ends the adding. `padding` is a last row, of NULLs. */
  finish(types: readonly HiveType[]): { reader: WordReader; padding: number } {
    const padding = this.rows.end;
    this.rows.word(NOT_FOUND);
    rowCodec(types, 'row').write(this.rows, Array(types.length).fill(null));
    this.rows.word(0);
    return { reader: new WordReader(this.rows.words), padding };
  }

  /** The first row with the key just written, or NOT_FOUND. */
  find(): number {
    const key = this.keys.find();
    return key === NOT_FOUND ? NOT_FOUND : this.firstOfKey.words[key];
  }
}
