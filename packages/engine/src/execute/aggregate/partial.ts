// The first half of an aggregation, which each thread does for its share of the input: init, iterate, terminatePartial.

import { isIntegerType, isNumericType } from '@skep/core';
import type { Expression } from '../../plan/expression.js';
import type { Aggregate, Piece } from '../../plan/plan.js';
import { emitWrite } from '../compile/encode.js';
import type { Code, Loop } from '../compile/loop.js';
import { rowCodec } from '../encoding/codec.js';
import { NOT_FOUND } from '../encoding/key-table.js';
import { SmallIntegers } from '../encoding/small-integers.js';
import { HeapGauge } from '../resources.js';
import type { Runtime } from '../runtime.js';
import type { Collector } from '../stage.js';
import { emitIfAll } from '../steps/filter.js';
import { GroupTable, PARTITIONS } from './group-table.js';
import { allowsLooseRows, LooseRows } from './loose-rows.js';

/** Up to this many groups come out in order of first sight. More are merged a partition at a time. */
export const FEW_GROUPS = 65_536;
/** A larger table would miss the processor's cache on every row. */
const MOST_GROUPS = 2 ** 20;
/** If a full table has this many groups a row, looking keys up is not worth its time. */
const MOSTLY_DISTINCT = 0.3;
/** If even this many groups have hardly repeated, there are millions, and the table need not fill to show it. */
const TRIAL_GROUPS = 2 * FEW_GROUPS;
const ALL_BUT_DISTINCT = 0.97;
/** What a group is taken to need besides its key, and for each aggregate. */
const GROUP_BYTES = 32;

export type PartialGroups =
  { readonly whole: Piece; readonly count: number } | { readonly partitions: readonly (readonly Piece[])[] };

export class PartialAggregation implements Collector<PartialGroups> {
  rows = 0;
  isLoose = false;
  groupLimit = TRIAL_GROUPS;
  private readonly loose: LooseRows;
  private readonly small = new SmallIntegers();
  private partitions: Piece[][] | undefined;
  private heap = new HeapGauge();

  private constructor(
    private readonly plan: Aggregate,
    private readonly table: GroupTable,
    private readonly runtime: Runtime,
  ) {
    this.loose = new LooseRows(runtime.store);
    this.addStandingGroups();
  }

  static async create(plan: Aggregate, runtime: Runtime): Promise<PartialAggregation> {
    return new PartialAggregation(plan, await GroupTable.create(plan.calls, runtime), runtime);
  }

  emit(loop: Loop): void {
    const { table, plan } = this;
    const pin = (values: readonly Expression[]): Expression[] => values.map((value) => loop.pinned(value));
    const keys = pin(plan.keys.map(({ value }) => value));
    const args = table.accumulators.map((accumulator, i) => (plan.calls[i].filter ? undefined : pin(accumulator.args)));
    loop.section((exit) => {
      if (keys.length > 0) {
        loop.line(`if (${loop.ref(table.keys)}.size >= ${loop.ref(this)}.groupLimit) ${loop.ref(this)}.reachLimit();`);
        loop.line(`${loop.ref(this)}.rows++;`);
      }
      if (allowsLooseRows(plan)) {
        loop.block(`if (${loop.ref(this)}.isLoose)`, () => {
          this.loose.emitAdd(
            keys,
            args.flatMap((values) => values ?? []),
            loop,
          );
          loop.line(exit);
        });
      }
      const group = this.emitGroup(keys, loop);
      for (const [i, accumulator] of table.accumulators.entries()) {
        const { filter } = plan.calls[i];
        const update = (): void => accumulator.emitUpdate(group, args[i] ?? pin(accumulator.args), loop);
        if (filter === undefined) update();
        else emitIfAll([filter], loop, update);
      }
    });
  }

  reachLimit(): void {
    const { size } = this.table.keys;
    const isHopeless = size > this.rows * ALL_BUT_DISTINCT && allowsLooseRows(this.plan);
    this.groupLimit = MOST_GROUPS;
    if (size >= MOST_GROUPS || isHopeless) this.overflow();
  }

  private overflow(): void {
    const isMostlyDistinct = this.table.keys.size > Math.max(FEW_GROUPS, this.rows * MOSTLY_DISTINCT);
    this.flush();
    if (!isMostlyDistinct || !allowsLooseRows(this.plan)) return;
    this.isLoose = true;
    this.loose.open();
  }

  checkMemory(): void {
    if (this.isLoose) return;
    const { size, writer } = this.table.keys;
    const known = writer.end * 4 + size * GROUP_BYTES * (1 + this.plan.calls.length);
    const holdsObjects = this.plan.calls.some(({ own, column }) => !own || !isNumericType(column.type));
    if (known + (holdsObjects ? this.heap.growth : 0) > this.runtime.resources.memory / 2) this.overflow();
  }

  take(): PartialGroups {
    const { size } = this.table.keys;
    if (this.partitions === undefined && !this.isLoose && size <= FEW_GROUPS) {
      const whole = this.table.exportWhole();
      this.restart();
      return { whole, count: size };
    }
    const partitions = this.flush().map((pieces, i) => [...pieces, ...this.loose.take(i)]);
    this.partitions = undefined;
    return { partitions };
  }

  private emitGroup(keys: readonly Expression[], loop: Loop): Code {
    if (keys.length === 0) return '0';
    const integer = keys.length === 1 ? this.emitInteger(keys[0], loop) : undefined;
    const group = loop.variable(integer ? `${loop.ref(this.small)}.get(${integer})` : String(NOT_FOUND));
    loop.block(`if (${group} === ${NOT_FOUND})`, () => {
      emitWrite(loop.ref(this.table.keys.writer), keys, 'key', loop);
      loop.line(`${group} = ${loop.ref(this.table)}.group();`);
      if (integer) loop.line(`${loop.ref(this.small)}.set(${integer}, ${group});`);
    });
    return group;
  }

  /** A whole number that stands for the key, if there is one at hand. */
  private emitInteger(key: Expression, loop: Loop): Code | undefined {
    if (isIntegerType(key.type)) return loop.value(key);
    const [dictionary, place] = loop.inPlace(key)?.entry ?? [];
    if (dictionary) loop.line(`${loop.ref(this.small)}.use(${dictionary});`);
    return place;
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
    this.small.clear();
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
