import type { Value } from '@skep/core';
import type { Split } from '../../formats/data-file.js';
import { splitOf } from '../../formats/reader.js';
import type { Scan } from '../../plan/plan.js';
import type { Share } from '../stage.js';

export interface ScanSplit {
  readonly split: Split;
  readonly partitionValues: readonly Value[];
}

export function bytesOfScan({ parts }: Scan): number {
  return parts.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0);
}

/** What a share of a scan reads, in order. */
export function* splitsOf({ parts }: Scan, [from, to]: Share): Generator<ScanSplit> {
  let offset = 0;
  for (const { files, partitionValues } of parts) {
    for (const file of files) {
      const [start, end] = [from - offset, to - offset];
      offset += file.size;
      if (end <= 0) return;
      const split = start < Math.max(1, file.size) ? splitOf(file, start, end) : undefined;
      if (split) yield { split, partitionValues };
    }
  }
}
