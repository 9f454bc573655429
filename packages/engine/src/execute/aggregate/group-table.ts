import type { Aggregate } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import { emitKey } from '../compile/keys.js';
import type { Loop } from '../compile/loop.js';
import { type Codec, rowCodec } from '../encoding/codec.js';
import { KeyTable } from '../encoding/key-table.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import type { Functions } from '../runtime.js';
import { emitIfAll } from '../steps/filter.js';
import type { Accumulator } from './accumulator.js';
import { createAccumulator } from './create.js';

/** Some groups with their partial results, in a form that can go to another thread or to a file. */
export interface GroupBlock {
  readonly keyWords: Int32Array;
  /** Where each key ends in `keyWords`. */
  readonly keyEnds: Int32Array;
  readonly partials: readonly unknown[];
}

/** The hash aggregation's state: each distinct key has a dense id, under which each aggregate keeps its state. */
export class GroupTable {
  readonly keys = new KeyTable();
  private readonly keyCodec: Codec<Row>;
  private opened = 0;

  private constructor(
    private readonly plan: Aggregate,
    private readonly accumulators: readonly Accumulator[],
  ) {
    this.keyCodec = rowCodec(
      plan.keys.map(({ column }) => column.type),
      'key',
    );
  }

  static async create(plan: Aggregate, functions: Functions): Promise<GroupTable> {
    return new GroupTable(plan, await Promise.all(plan.calls.map((call) => createAccumulator(call, functions))));
  }

  /** The id of the group whose key was just written, which is started if it is new. */
  group(): number {
    const id = this.keys.intern();
    if (id === this.opened) this.open();
    return id;
  }

  /** Adds the groups that exist even with no rows: count(*) over an empty table is 0, not "no rows". */
  addStandingGroups(): void {
    for (const key of this.plan.standingGroups) {
      this.keyCodec.write(this.keys.writer, key);
      this.group();
    }
  }

  /** Emits what adds a row to its group. */
  emitUpdate(loop: Loop): void {
    const keys = this.plan.keys.map(({ value }) => value);
    if (keys.length === 0) this.addStandingGroups();
    emitKey(
      loop.ref(this.keys),
      loop.values(keys),
      keys.map(({ type }) => type),
      loop,
    );
    const group = keys.length === 0 ? '0' : loop.variable(`${loop.ref(this)}.group()`);
    for (const [i, accumulator] of this.accumulators.entries()) {
      const { filter } = this.plan.calls[i];
      const update = (): void => accumulator.emitUpdate(group, loop.values(accumulator.args), loop);
      if (filter === undefined) update();
      else emitIfAll([filter], loop, update);
    }
  }

  export(groups: Int32Array): GroupBlock {
    const { starts, writer } = this.keys;
    const words = new WordWriter();
    const keyEnds = groups.map((group) => {
      words.copy(writer.words, starts[group], starts[group + 1]);
      return words.end;
    });
    return {
      keyWords: words.written(),
      keyEnds,
      partials: this.accumulators.map((accumulator) => accumulator.partial(groups)),
    };
  }

  absorb({ keyWords, keyEnds, partials }: GroupBlock): void {
    const groups = keyEnds.map((end, i) => {
      this.keys.writer.copy(keyWords, i === 0 ? 0 : keyEnds[i - 1], end);
      return this.group();
    });
    for (const [i, accumulator] of this.accumulators.entries()) accumulator.merge(partials[i], groups);
  }

  /** Each group's key and results, in order of first sight. */
  *rows(): Generator<Row> {
    const reader = new WordReader(this.keys.writer.words);
    for (let group = 0; group < this.opened; group++) {
      const row = this.keyCodec.read(reader);
      for (const accumulator of this.accumulators) row.push(accumulator.result(group));
      yield row;
    }
  }

  private open(): void {
    for (const accumulator of this.accumulators) accumulator.open(this.opened);
    this.opened++;
  }
}
