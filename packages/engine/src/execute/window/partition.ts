import type { Column } from '../../plan/expression.js';
import type { Piece } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import { type Codec, rowCodec } from '../encoding/codec.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import { type PieceStore, wordsOf } from '../exchange/pieces.js';

const PAGE_BITS = 10;
const PAGE_ROWS = 2 ** PAGE_BITS;
/** So many pages' worth of rows are held as they came, and so many stored pages are kept decoded. */
const PAGES_HELD = 16;

/** The rows of one partition, in order. All but the last few of a long one are encoded, and may be on disk. */
export class Partition {
  length = 0;
  private recent: Row[] = [];
  private pages: Piece[] = [];
  private readonly decoded = new Map<number, readonly Row[]>();
  private readonly codec: Codec<Row>;

  constructor(
    columns: readonly Column[],
    private readonly store: PieceStore,
  ) {
    const types = columns.map(({ type }) => type);
    this.codec = rowCodec(types, 'row');
  }

  add(row: Row): void {
    if (this.recent.length === PAGES_HELD * PAGE_ROWS) this.storeRecent();
    this.recent.push(row);
    this.length++;
  }

  row(index: number): Row {
    const place = index - (this.pages.length << PAGE_BITS);
    return place >= 0 ? this.recent[place] : this.page(index >> PAGE_BITS)[index & (PAGE_ROWS - 1)];
  }

  clear(): void {
    this.length = 0;
    this.recent = [];
    if (this.pages.length === 0) return;
    this.pages = [];
    this.decoded.clear();
  }

  private storeRecent(): void {
    const writer = new WordWriter();
    for (const [i, row] of this.recent.entries()) {
      this.codec.write(writer, row);
      if ((i + 1) % PAGE_ROWS > 0) continue;
      this.pages.push(this.store.put(writer.written()));
      writer.end = 0;
    }
    this.recent = [];
  }

  private page(index: number): readonly Row[] {
    let rows = this.decoded.get(index);
    if (rows === undefined) {
      const [oldest] = this.decoded.keys();
      if (this.decoded.size === PAGES_HELD) this.decoded.delete(oldest);
      const reader = new WordReader(wordsOf(this.pages[index]));
      rows = Array.from({ length: PAGE_ROWS }, () => this.codec.read(reader));
      this.decoded.set(index, rows);
    }
    return rows;
  }
}
