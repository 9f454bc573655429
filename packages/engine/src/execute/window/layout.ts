import { comparator, type HiveType, nullsFirst } from '@skep/core';
import { assign, extend } from '../../plan/build.js';
import type { Expression } from '../../plan/expression.js';
import type { Assignment, Plan, SortKey } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';

/** A sort key, as a position in the row. */
export interface RowKey {
  readonly index: number;
  readonly type: HiveType;
  readonly descending: boolean;
}

/** Widens a plan's rows with the values that are not yet columns of it, and says where in the row each value is. */
export class RowLayout {
  private readonly extras: Assignment[] = [];

  constructor(private readonly input: Plan) {}

  indexOf(value: Expression): number {
    const columns = columnsOf(this.input);
    const index = value.kind === 'column' ? columns.findIndex(({ id }) => id === value.id) : -1;
    return index >= 0 ? index : columns.length + this.extras.push(assign(value)) - 1;
  }

  keyOf({ value, descending }: SortKey): RowKey {
    return { index: this.indexOf(value), type: value.type, descending };
  }

  get plan(): Plan {
    return extend(this.input, this.extras);
  }
}

export function sameKeys(keys: readonly RowKey[]): (a: Row, b: Row) => boolean {
  const parts = keys.map(({ index, type }) => ({ index, compare: nullsFirst(comparator(type)) }));
  return (a, b) => {
    for (const { index, compare } of parts)
      if (a[index] !== b[index] && compare(a[index], b[index]) !== 0) return false;
    return true;
  };
}
