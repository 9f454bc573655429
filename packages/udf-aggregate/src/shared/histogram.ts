import { type AggregateSteps, JavaRandom } from '@skep/core';
import { select } from './select.js';

/** Ascending centres, each with the number of values that it stands for. */
export interface Bins {
  readonly centres: number[];
  readonly counts: number[];
}

/** Hive scans all bins for each value. Up to this many, so do we; with more, values are taken in batches. */
const MAX_SCANNED_BINS = 1000;

/** With Hive's seed, ties between gaps fall as they do there. */
const TIE_SEED = 31183n;

function append({ centres, counts }: Bins, centre: number, count: number): void {
  const last = centres.length - 1;
  if (last >= 0 && centres[last] === centre) {
    counts[last] += count;
  } else {
    centres.push(centre);
    counts.push(count);
  }
}

function union(a: Bins, b: Bins): Bins {
  const bins: Bins = { centres: [], counts: [] };
  for (let i = 0, j = 0; i < a.centres.length || j < b.centres.length; ) {
    const fromFirst = j === b.centres.length || (i < a.centres.length && a.centres[i] <= b.centres[j]);
    if (fromFirst) append(bins, a.centres[i], a.counts[i++]);
    else append(bins, b.centres[j], b.counts[j++]);
  }
  return bins;
}

/** The weighted mean of a bin and the next. */
function jointCentre({ centres, counts }: Bins, index: number): number {
  const total = counts[index] + counts[index + 1];
  return centres[index] * (counts[index] / total) + (centres[index + 1] / total) * counts[index + 1];
}

/** Joins up to `excess` pairs of neighbours in one pass, among the closest, and at least one. */
function thinned(bins: Bins, excess: number): Bins {
  const { centres, counts } = bins;
  const gaps = new Float64Array(centres.length - 1);
  for (let i = 0; i < gaps.length; i++) gaps[i] = centres[i + 1] - centres[i];
  const widest = select(gaps.slice(), excess - 1);
  const fewer: Bins = { centres: [], counts: [] };
  for (let i = 0, left = excess; i < centres.length; i++) {
    if (left > 0 && i < gaps.length && gaps[i] <= widest) {
      append(fewer, jointCentre(bins, i), counts[i] + counts[++i]);
      left--;
    } else {
      append(fewer, centres[i], counts[i]);
    }
  }
  return fewer;
}

/** Ben-Haim and Tom-Tov's streaming histogram: a bin for each value, and the closest two are joined when it is full. */
export class Histogram {
  private bins: Bins = { centres: [], counts: [] };
  private batch: number[] = [];
  private random: JavaRandom | undefined;

  constructor(private readonly capacity: number) {}

  /** An infinity or NaN has no distance to a neighbour, and is left out. */
  add(x: number): this {
    if (!Number.isFinite(x)) return this;
    if (this.capacity <= MAX_SCANNED_BINS) this.insert(x);
    else if (this.batch.push(x) >= this.capacity) this.flush();
    return this;
  }

  merge(other: Bins): this {
    this.bins = union(this.bins, other);
    this.shrink();
    return this;
  }

  /** The bins so far. */
  flush(): Bins {
    if (this.batch.length > 0) {
      const added: Bins = { centres: [], counts: [] };
      for (const x of new Float64Array(this.batch).sort()) append(added, x, 1);
      this.batch = [];
      this.merge(added);
    }
    return this.bins;
  }

  private insert(x: number): void {
    const { centres, counts } = this.bins;
    let low = 0;
    for (let high = centres.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (centres[middle] < x) low = middle + 1;
      else high = middle;
    }
    if (low < centres.length && centres[low] === x) {
      counts[low]++;
    } else {
      centres.splice(low, 0, x);
      counts.splice(low, 0, 1);
      this.shrink();
    }
  }

  private shrink(): void {
    while (this.bins.centres.length > this.capacity) {
      if (this.capacity <= MAX_SCANNED_BINS) this.joinClosest();
      else this.bins = thinned(this.bins, this.bins.centres.length - this.capacity);
    }
  }

  private joinClosest(): void {
    const { centres, counts } = this.bins;
    this.random ??= new JavaRandom(TIE_SEED);
    let closest = 0;
    let narrowest = centres[1] - centres[0];
    for (let i = 1, ties = 1; i < centres.length - 1; i++) {
      const gap = centres[i + 1] - centres[i];
      if (gap < narrowest) {
        narrowest = gap;
        closest = i;
        ties = 1;
      } else if (gap === narrowest && this.random.nextDouble() <= 1 / ++ties) {
        closest = i;
      }
    }
    centres.splice(closest, 2, jointCentre(this.bins, closest));
    counts.splice(closest, 2, counts[closest] + counts[closest + 1]);
  }
}

/** The steps of a function of the histogram of its first argument, which is NULL for no values. */
export function histogramSteps<R>(
  capacity: number,
  finish: (bins: Bins) => R,
): AggregateSteps<[number, ...unknown[]], R, Histogram, Bins> {
  return {
    init: () => new Histogram(capacity),
    iterate: (histogram, x) => histogram.add(x),
    terminatePartial: (histogram) => histogram.flush(),
    merge: (histogram, bins) => histogram.merge(bins),
    terminate(histogram) {
      const bins = histogram.flush();
      return bins.centres.length === 0 ? null : finish(bins);
    },
  };
}
