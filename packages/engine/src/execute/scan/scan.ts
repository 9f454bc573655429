import type { Value } from '@skep/core';
import type { ReadRequest, Split } from '../../formats/data-file.js';
import type { Pick, Scan } from '../../plan/plan.js';
import type { Meter } from '../meter.js';
import type { Runtime } from '../runtime.js';
import type { Origin, Source } from '../stage.js';
import { type FileReader, fileReader } from './file-reader.js';
import { splitsOf } from './splits.js';

/** What the scan adds to each of a reader's inputs. */
interface ScanInput {
  readonly partition: readonly Value[];
  rowCount: number;
}

function cachedBy<Key, Made>(cache: Map<Key, Made>, key: Key, make: () => Made): Made {
  const made = cache.get(key) ?? make();
  cache.set(key, made);
  return made;
}

/** Reports a split's bytes as they are read. What its reader skips is reported by `onRead(Infinity)`. */
function metered(split: Split, meter: Meter | undefined): Required<Split> {
  let unread = split.end - split.start;
  return {
    ...split,
    onRead(bytes) {
      meter?.add(Math.min(bytes, unread), 0);
      unread = Math.max(0, unread - bytes);
    },
  };
}

export function openScan(scan: Scan, { context, misfits, meter, readText }: Runtime): Origin {
  const { stored } = scan;
  const isStored = ({ index }: Pick): boolean => index < stored.length;
  const picks = scan.picks.filter(isStored);
  const request: ReadRequest = {
    columns: stored,
    wanted: picks.map(({ index }) => index),
    context,
    misfit(describe) {
      misfits.count++;
      misfits.first ??= describe();
    },
  };
  const withPartition =
    (source: Source): Source =>
    (loop, next) => {
      for (const { column, index } of scan.picks.filter((pick) => !isStored(pick))) {
        loop.define(column, loop.variable(`input.partition[${index - stored.length}]`));
      }
      source(loop, () => {
        if (meter) loop.line('input.rowCount++;');
        next();
      });
    };
  const readers = new Map<string, FileReader>();
  const sources = new Map<Source, Source>();

  return async function* feeds(share) {
    for (const { split: plain, partitionValues: partition } of splitsOf(scan, share)) {
      const { file } = plain;
      const read = cachedBy(readers, JSON.stringify([file.format, file.columns]), () =>
        fileReader(file, picks, request, readText),
      );
      const split = metered(plain, meter);
      for await (const { source, input: own } of read(split)) {
        const input: ScanInput = Object.assign(own as object, { partition, rowCount: 0 });
        yield { source: cachedBy(sources, source, () => withPartition(source)), input };
        meter?.add(0, input.rowCount);
      }
      split.onRead(Number.POSITIVE_INFINITY);
    }
  };
}
