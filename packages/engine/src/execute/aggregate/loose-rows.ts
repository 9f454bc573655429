// Where keys seldom repeat, a first hash table would save nothing. Rows then go as they are to the partition of their
// key, and are aggregated only there, in a table that fits the processor's cache.

import { type Column, type Expression, newColumn, references } from '../../plan/expression.js';
import type { Aggregate, Piece, StoredGroups } from '../../plan/plan.js';
import { emitWrite } from '../compile/encode.js';
import { newLoop } from '../compile/expression.js';
import type { Loop } from '../compile/loop.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import { type PieceStore, wordsOf } from '../exchange/pieces.js';
import { emitEncodedLoop, PieceWriter } from '../exchange/stored-rows.js';
import type { Runtime } from '../runtime.js';
import { type GroupTable, PARTITIONS, partitionOf } from './group-table.js';

const LOOSE_PIECE_WORDS = 8 * 1024;
/** The first word of a piece of rows. No piece of groups starts with it. */
const ROWS_MARK = 0;

/** Only the engine's own aggregates can take both rows and partials into one state. */
export function allowsLooseRows({ keys, calls }: Pick<Aggregate, 'keys' | 'calls'>): boolean {
  return keys.length > 0 && calls.every(({ own, filter }) => own && filter === undefined);
}

export class LooseRows {
  readonly key = new WordWriter();
  private writers: PieceWriter[] = [];

  constructor(private readonly store: PieceStore) {}

  open(): void {
    this.writers = Array.from({ length: PARTITIONS }, () => new PieceWriter(this.store, LOOSE_PIECE_WORDS));
  }

  emitAdd(keys: readonly Expression[], args: readonly Expression[], loop: Loop): void {
    emitWrite(loop.ref(this.key), keys, 'key', loop);
    const target = loop.variable(`${loop.ref(this)}.startRow()`);
    emitWrite(loop.variable(`${target}.writer`), args, 'row', loop);
    loop.line(`${target}.endRow();`);
  }

  /** Starts a row with the key just written. */
  startRow(): PieceWriter {
    const { key } = this;
    const target = this.writers[partitionOf(key.words, 0, key.end)];
    if (target.writer.end === 0) target.writer.word(ROWS_MARK);
    target.writer.copy(key.words, 0, key.end);
    key.end = 0;
    return target;
  }

  take(partition: number): Piece[] {
    return this.writers[partition]?.take() ?? [];
  }
}

/** Gives what adds a piece, of groups or of loose rows, to a table. */
export async function pieceAbsorber(
  plan: StoredGroups,
  table: GroupTable,
  runtime: Runtime,
): Promise<(piece: Piece) => void> {
  if (!allowsLooseRows(plan) || plan.partitions.length === 1) return (piece) => table.absorb(piece);
  const blank = ({ type }: Column | Expression): Column => newColumn('', type);
  const keys = plan.keys.map(({ column }) => blank(column));
  const args = table.accumulators.map((accumulator) => accumulator.args.map(blank));
  const loop = newLoop(runtime);
  emitEncodedLoop([...keys, ...args.flat()], loop, () => {
    emitWrite(loop.ref(table.keys.writer), references(keys), 'key', loop);
    const group = loop.variable(`${loop.ref(table)}.group()`);
    for (const [i, accumulator] of table.accumulators.entries())
      accumulator.emitUpdate(group, references(args[i]), loop);
  });
  const addRows = await loop.compile<(reader: WordReader) => void>();
  return (piece) => {
    const words = wordsOf(piece);
    if (words[0] === ROWS_MARK) addRows(new WordReader(words.subarray(1)));
    else table.absorb(new Uint8Array(words.buffer, words.byteOffset, piece.byteLength));
  };
}
