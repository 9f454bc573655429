import type { Value } from '@skep/core';
import type { Split } from '../../formats/data-file.js';
import { splitFile } from '../../formats/reader.js';
import type { Scan } from '../../plan/plan.js';

/** A file that two shares meet in is cut into this many splits, so that each gets close to its due. */
const CUTS = 1024;

export interface ScanSplit {
  readonly split: Split;
  readonly partitionValues: readonly Value[];
}

export function bytesOfScan({ parts }: Scan): number {
  return parts.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0);
}

/** What a scan reads, in order. A split belongs to the share in which it starts. */
export function* splitsOf({ parts, share = [0, Number.POSITIVE_INFINITY] }: Scan): Generator<ScanSplit> {
  let offset = 0;
  for (const { files, partitionValues } of parts) {
    for (const file of files) {
      const [start, end] = share.map((bound) => bound - offset);
      offset += file.size;
      if (end <= 0 || start >= Math.max(1, file.size)) continue;
      const cuts = splitFile(file, start <= 0 && end >= file.size ? file.size : Math.ceil(file.size / CUTS));
      const own = cuts.filter((cut) => cut.start >= start && cut.start < end);
      if (own.length > 0) yield { split: { file, start: own[0].start, end: own[own.length - 1].end }, partitionValues };
    }
  }
}
