// The first half of an aggregation, which each thread does for its share of the input: init, iterate, terminatePartial.

import { isNumericType } from '@skep/core';
import type { Aggregate, Piece } from '../../plan/plan.js';
import { emitWrite } from '../compile/encode.js';
import type { Loop } from '../compile/loop.js';
import { rowCodec } from '../encoding/codec.js';
import { HeapGauge } from '../resources.js';
import type { Runtime } from '../runtime.js';
import type { Collector } from '../stage.js';
import { emitIfAll } from '../steps/filter.js';
import { GroupTable, PARTITIONS } from './group-table.js';

/** Up to this many groups come out in order of first sight. More are merged a partition at a time. */
export const FEW_GROUPS = 65_536;
/** A larger table would miss the processor's cache on every row. */
const MOST_GROUPS = 2 ** 20;
const MOST_UNCOMBINED_ROWS = 2 ** 17;
/** If a full table has this many groups a row, looking keys up is not worth its time. */
const MOSTLY_DISTINCT = 0.9;
/** What a group is taken to need besides its key, and for each aggregate. */
const GROUP_BYTES = 32;

export type PartialGroups =
  { readonly whole: Piece; readonly count: number } | { readonly partitions: readonly (readonly Piece[])[] };

export class PartialAggregation implements Collector<PartialGroups> {
  rows = 0;
  limit = MOST_GROUPS;
  private partitions: Piece[][] | undefined;
  private heap = new HeapGauge();

  private constructor(
    private readonly plan: Aggregate,
    private readonly table: GroupTable,
    private readonly memory: number,
  ) {
    this.addStandingGroups();
  }

  static async create(plan: Aggregate, runtime: Runtime): Promise<PartialAggregation> {
    return new PartialAggregation(plan, await GroupTable.create(plan.calls, runtime), runtime.resources.memory);
  }

  /** Emits what adds a row to its group. */
  emit(loop: Loop): void {
    const { table, plan } = this;
    const keys = plan.keys.map(({ value }) => value);
    const self = loop.ref(this);
    if (keys.length > 0)
      loop.line(`if (${loop.ref(table.keys)}.size >= ${self}.limit) ${self}.overflow(); ${self}.rows++;`);
    emitWrite(loop.ref(table.keys.writer), loop.values(keys), keys, 'key', loop);
    const group = keys.length === 0 ? '0' : loop.variable(`${loop.ref(table)}.group()`);
    for (const [i, accumulator] of table.accumulators.entries()) {
      const { filter } = plan.calls[i];
      const update = (): void => accumulator.emitUpdate(group, loop.values(accumulator.args), loop);
      if (filter === undefined) update();
      else emitIfAll([filter], loop, update);
    }
  }

  overflow(): void {
    if (this.table.keys.size > this.rows * MOSTLY_DISTINCT) {
      this.table.looksUp = false;
      this.limit = MOST_UNCOMBINED_ROWS;
    }
    this.flush();
  }

  checkMemory(): void {
    const { size, writer } = this.table.keys;
    const known = writer.end * 4 + size * GROUP_BYTES * (1 + this.plan.calls.length);
    const holdsObjects = this.plan.calls.some(({ own, column }) => !own || !isNumericType(column.type));
    if (known + (holdsObjects ? this.heap.growth : 0) > this.memory / 2) this.flush();
  }

  take(): PartialGroups {
    const { size } = this.table.keys;
    if (this.partitions === undefined && size <= FEW_GROUPS) {
      const whole = this.table.exportWhole();
      this.restart();
      return { whole, count: size };
    }
    const partitions = this.flush();
    this.partitions = undefined;
    return { partitions };
  }

  private flush(): Piece[][] {
    const partitions = this.partitions ?? Array.from({ length: PARTITIONS }, (): Piece[] => []);
    for (const [i, piece] of this.table.exportPartitions().entries())
      if (piece !== undefined) partitions[i].push(piece);
    this.partitions = partitions;
    this.restart();
    return partitions;
  }

  private restart(): void {
    this.table.clear();
    this.rows = 0;
    this.heap = new HeapGauge();
    this.addStandingGroups();
  }

  /** Some groups exist even with no rows: count(*) over an empty table is 0, not "no rows". */
  private addStandingGroups(): void {
    const codec = rowCodec(
      this.plan.keys.map(({ column }) => column.type),
      'key',
    );
    for (const key of this.plan.standingGroups) {
      codec.write(this.table.keys.writer, key);
      this.table.group();
    }
  }
}
