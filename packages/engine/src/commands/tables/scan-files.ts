import type { Field } from '@skep/core';
import { picksOf } from '../../bind/table.js';
import type { DataFile } from '../../formats/data-file.js';
import type { Scan } from '../../plan/plan.js';

/** Reads files that belong to no table. */
export function scanFiles(label: string, columns: readonly Field[], files: readonly DataFile[]): Scan {
  const parts = [{ partitionValues: [], files }];
  return { kind: 'scan', table: label, stored: columns, picks: picksOf(columns), parts };
}
