import type { Value } from '@skep/core';
import type { Split } from '../../formats/data-file.js';
import type { Scan } from '../../plan/plan.js';

export interface ScanSplit {
  readonly split: Split;
  readonly partitionValues: readonly Value[];
}

export function* splitsOf({ parts }: Scan): Generator<ScanSplit> {
  for (const { files, partitionValues } of parts) {
    for (const file of files) yield { split: { file, start: 0, end: file.size }, partitionValues };
  }
}
