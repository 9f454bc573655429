import type { Field, Value } from '@skep/core';
import type { Row } from '../../rows.js';
import { blameColumn } from '../faults.js';

/** Makes a row's line from an encoder for each column, and names the column whose value cannot be written. */
export function joinFields(
  columns: readonly Field[],
  encoders: readonly ((value: Value) => string)[],
  separator: string,
): (row: Row) => string {
  return (row) => {
    let line = '';
    let i = 0;
    try {
      for (; i < encoders.length; i++) line += i === 0 ? encoders[i](row[i]) : separator + encoders[i](row[i]);
    } catch (error) {
      throw blameColumn(error, columns[i]);
    }
    return line;
  };
}
