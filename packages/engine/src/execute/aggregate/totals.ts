// count, sum and avg, in typed arrays.

import type { Value } from '@skep/core';
import type { Long } from '../../operators/long.js';
import type { Expression } from '../../plan/expression.js';
import { resized } from '../../resized.js';
import type { Code, Loop } from '../compile/loop.js';
import { noneIsNull } from '../compile/nulls.js';
import type { Accumulator } from './accumulator.js';

interface TotalsPartial {
  readonly cells: Float64Array;
  readonly carried: ReadonlyMap<number, bigint>;
}

/** How values are added: not at all, as doubles, or exactly. */
export type Summing = 'none' | 'double' | 'integer' | 'decimal';

export class Totals implements Accumulator<TotalsPartial> {
  /** A count and a sum for each group, side by side so that an update touches one cache line. */
  cells = new Float64Array(32);
  /** The part of an exact sum that no longer fitted its cell. */
  private readonly carried = new Map<number, bigint>();

  constructor(
    readonly args: readonly Expression[],
    private readonly summing: Summing,
    private readonly finish: (count: number, sum: Long) => Value,
  ) {}

  open(group: number): void {
    if (group * 2 === this.cells.length) this.cells = resized(this.cells, group * 4);
    this.cells[group * 2] = 0;
    this.cells[group * 2 + 1] = 0;
    if (this.carried.size > 0) this.carried.delete(group);
  }

  emitUpdate(group: Code, values: readonly Expression[], loop: Loop): void {
    const [self, value] = [loop.ref(this), this.summing === 'none' ? '' : loop.value(values[0])];
    loop.block(`if (${noneIsNull(values, loop)})`, () => {
      loop.line(`${self}.cells[${group} * 2]++;`);
      if (this.summing === 'double') loop.line(`${self}.cells[${group} * 2 + 1] += ${value};`);
      else if (this.summing !== 'none')
        loop.line(`${self}.addExactly(${group}, ${value}${this.summing === 'decimal' ? '.unscaled' : ''});`);
    });
  }

  addExactly(group: number, value: Long): void {
    const addend = Number(value);
    const sum = this.cells[group * 2 + 1] + addend;
    if (Math.abs(addend) <= Number.MAX_SAFE_INTEGER && Math.abs(sum) <= Number.MAX_SAFE_INTEGER)
      this.cells[group * 2 + 1] = sum;
    else this.carry(group, BigInt(value));
  }

  partial(groups: Int32Array): TotalsPartial {
    const cells = new Float64Array(groups.length * 2);
    const carried = new Map<number, bigint>();
    for (let i = 0; i < groups.length; i++) {
      cells[i * 2] = this.cells[groups[i] * 2];
      cells[i * 2 + 1] = this.cells[groups[i] * 2 + 1];
      if (this.carried.size > 0 && this.carried.has(groups[i])) carried.set(i, this.carried.get(groups[i]) as bigint);
    }
    return { cells, carried };
  }

  merge({ cells, carried }: TotalsPartial, groups: Int32Array): void {
    for (let i = 0; i < groups.length; i++) {
      this.cells[groups[i] * 2] += cells[i * 2];
      if (this.summing === 'double') this.cells[groups[i] * 2 + 1] += cells[i * 2 + 1];
      else this.addExactly(groups[i], cells[i * 2 + 1]);
    }
    for (const [i, value] of carried) this.carry(groups[i], value);
  }

  result(group: number): Value {
    const sum = this.cells[group * 2 + 1];
    const carried = this.carried.size > 0 ? this.carried.get(group) : undefined;
    return this.finish(this.cells[group * 2], carried === undefined ? sum : carried + BigInt(sum));
  }

  /** Empties the cell too, so that small values go on being added there. */
  private carry(group: number, value: bigint): void {
    this.carried.set(group, (this.carried.get(group) ?? 0n) + BigInt(this.cells[group * 2 + 1]) + value);
    this.cells[group * 2 + 1] = 0;
  }
}
