import { deserialize, serialize } from 'node:v8';
import type { Aggregate, Piece } from '../../plan/plan.js';
import { hashWords, KeyTable } from '../encoding/key-table.js';
import { WordWriter } from '../encoding/words.js';
import { bytesOf } from '../exchange/pieces.js';
import type { Runtime } from '../runtime.js';
import type { Accumulator } from './accumulator.js';
import { createAccumulator } from './create.js';

const PARTITION_BITS = 8;
export const PARTITIONS = 2 ** PARTITION_BITS;

export function partitionOf(words: Int32Array, start: number, end: number): number {
  return hashWords(words, start, end) >>> (32 - PARTITION_BITS);
}

/** Some groups with their partial results. */
interface GroupBlock {
  readonly keyWords: Int32Array;
  /** Where each key ends in `keyWords`. */
  readonly keyEnds: Int32Array;
  readonly partials: readonly unknown[];
}

/** The hash aggregation's state: each distinct key has a dense id, under which each aggregate keeps its state. */
export class GroupTable {
  readonly keys = new KeyTable();
  private opened = 0;

  private constructor(
    readonly accumulators: readonly Accumulator[],
    private readonly runtime: Runtime,
  ) {}

  static async create(calls: Aggregate['calls'], runtime: Runtime): Promise<GroupTable> {
    return new GroupTable(await Promise.all(calls.map((call) => createAccumulator(call, runtime))), runtime);
  }

  /** The id of the group whose key was just written, which is started if it is new. */
  group(): number {
    const id = this.keys.intern();
    if (id === this.opened) this.open();
    return id;
  }

  clear(): void {
    this.keys.clear();
    this.opened = 0;
  }

  exportWhole(): Piece {
    return this.export(new Int32Array(this.opened).map((_, group) => group));
  }

  /** A piece for each range of key hashes that has any groups. */
  exportPartitions(): (Piece | undefined)[] {
    const { starts, writer } = this.keys;
    const partitions = new Uint8Array(this.opened);
    const ends = new Int32Array(PARTITIONS);
    for (let group = 0; group < partitions.length; group++) {
      partitions[group] = partitionOf(writer.words, starts[group], starts[group + 1]);
      ends[partitions[group]]++;
    }
    for (let i = 1; i < PARTITIONS; i++) ends[i] += ends[i - 1];
    const [groups, fill] = [new Int32Array(this.opened), ends.slice()];
    for (let group = partitions.length - 1; group >= 0; group--) groups[--fill[partitions[group]]] = group;
    return Array.from(ends, (end, i) => (end === fill[i] ? undefined : this.export(groups.subarray(fill[i], end))));
  }

  /** Merges in the groups of an exported piece. */
  absorb(piece: Piece): void {
    const { keyWords, keyEnds, partials } = deserialize(bytesOf(piece)) as GroupBlock;
    const groups = new Int32Array(keyEnds.length);
    for (let i = 0, start = 0; i < groups.length; start = keyEnds[i++]) {
      this.keys.writer.copy(keyWords, start, keyEnds[i]);
      groups[i] = this.group();
    }
    for (const [i, accumulator] of this.accumulators.entries()) accumulator.merge(partials[i], groups);
  }

  private export(groups: Int32Array): Piece {
    const { starts, writer } = this.keys;
    const words = new WordWriter(groups.length * 4);
    const keyEnds = new Int32Array(groups.length);
    for (let i = 0; i < groups.length; i++) {
      words.copy(writer.words, starts[groups[i]], starts[groups[i] + 1]);
      keyEnds[i] = words.end;
    }
    const partials = this.accumulators.map((accumulator) => accumulator.partial(groups));
    return this.runtime.store.put(serialize({ keyWords: words.written(), keyEnds, partials } satisfies GroupBlock));
  }

  private open(): void {
    for (let i = 0; i < this.accumulators.length; i++) this.accumulators[i].open(this.opened);
    this.opened++;
  }
}
