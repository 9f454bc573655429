import { comparator, nullsFirst, type Value } from '@skep/core';
import type { Column, Expression } from '../../plan/expression.js';
import type { Row } from '../../rows.js';

export type ValueReader = (row: Row) => Value;

/** Finds values in the rows of a window's sorted input. Each is a column of those, or a constant. */
export class RowLayout {
  constructor(readonly columns: readonly Column[]) {}

  reader(value: Expression): ValueReader {
    if (value.kind === 'constant') return () => value.value;
    const index = this.indexOf(value);
    return (row) => row[index];
  }

  sameKeys(keys: readonly Expression[]): (a: Row, b: Row) => boolean {
    const parts = keys
      .filter(({ kind }) => kind !== 'constant')
      .map((key) => ({ index: this.indexOf(key), compare: nullsFirst(comparator(key.type)) }));
    return (a, b) => {
      for (let i = parts.length - 1; i >= 0; i--) {
        const { index, compare } = parts[i];
        if (a[index] !== b[index] && compare(a[index], b[index]) !== 0) return false;
      }
      return true;
    };
  }

  private indexOf(value: Expression): number {
    return this.columns.findIndex(({ id }) => value.kind === 'column' && id === value.id);
  }
}
