// A join whose right side does not fit in memory: both sides are cut by the hash of their keys, and the parts with the
// same hashes are joined one pair at a time.

import type { Expression } from '../../plan/expression.js';
import { splitCondition } from '../../plan/join-keys.js';
import type { Join, Plan, StoredRows } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import { emitWrite } from '../compile/encode.js';
import type { Loop } from '../compile/loop.js';
import { hashWords } from '../encoding/key-table.js';
import { WordWriter } from '../encoding/words.js';
import { sizeOf } from '../exchange/pieces.js';
import { emitStoreRow, PieceWriter } from '../exchange/stored-rows.js';
import { pipelineOf } from '../pipeline.js';
import type { Runtime } from '../runtime.js';
import type { Sink, Step } from '../stage.js';

const BITS_PER_CUT = 5;
/** After this many cuts, what is still too large is one key, which no hash can divide. */
const MOST_CUTS = 3;
/** The memory that a hash table takes for each byte of its rows: their copy, their keys, their text and the index. */
const TABLE_OVERHEAD = 6;

/** Whether a join, whose right side has been stored, is too large for one hash table and can be cut. */
export function mustSpill(join: Join, { resources }: Runtime): boolean {
  const { right, cuts = 0 } = join;
  const isLarge = right.kind === 'stored-rows' && sizeOf(right.pieces) * TABLE_OVERHEAD > resources.memory;
  return isLarge && cuts < MOST_CUTS && splitCondition(join).keys.length > 0;
}

class Side implements Sink {
  private readonly key = new WordWriter();
  private readonly parts: readonly PieceWriter[];

  constructor(
    private readonly plan: Plan,
    private readonly keys: readonly Expression[],
    private readonly cuts: number,
    runtime: Runtime,
  ) {
    this.parts = Array.from({ length: 2 ** BITS_PER_CUT }, () => new PieceWriter(runtime.store));
  }

  emit(loop: Loop): void {
    emitWrite(loop.ref(this.key), this.keys, 'key', loop);
    emitStoreRow(loop.variable(`${loop.ref(this)}.partOfKey()`), columnsOf(this.plan), loop);
  }

  partOfKey(): PieceWriter {
    const hash = hashWords(this.key.words, 0, this.key.end);
    this.key.end = 0;
    return this.parts[(hash << (this.cuts * BITS_PER_CUT)) >>> (32 - BITS_PER_CUT)];
  }

  finish(): StoredRows[] {
    return this.parts.map((part) => ({ kind: 'stored-rows', columns: columnsOf(this.plan), pieces: part.take() }));
  }
}

export async function spilledJoinStep(join: Join, runtime: Runtime): Promise<Step> {
  const { cuts = 0 } = join;
  const { keys } = splitCondition(join);
  const [left, right] = (['left', 'right'] as const).map(
    (side) =>
      new Side(
        join[side],
        keys.map((key) => key[side]),
        cuts,
        runtime,
      ),
  );
  for await (const _ of pipelineOf(join.right, right, runtime)());
  return {
    emit: (loop) => left.emit(loop),
    async *remainder() {
      const rights = right.finish();
      for (const [i, part] of left.finish().entries())
        yield* runtime.execute({ ...join, left: part, right: rights[i], cuts: cuts + 1 });
    },
  };
}
