import type { Decimal, HiveDate, Timestamp, Value, ZonedTimestamp } from '@skep/core';
import type { Frame } from '../../parse/expression-syntax.js';
import type { Row } from '../../rows.js';
import type { RowKey } from './layout.js';

/** For each row, the first row of a range, and the one after its last. */
export interface Ranges {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** How far a value lies after another, in the units of a RANGE frame: days for dates, seconds for timestamps. */
function distanceFunction({ type }: RowKey): (value: never, from: never) => number {
  const seconds = (value: Timestamp, from: Timestamp): number =>
    value.seconds - from.seconds + (value.nanos - from.nanos) / 1e9;
  switch (type.kind) {
    case 'decimal':
      return (value: Decimal, from: Decimal) => value.subtract(from).toNumber();
    case 'date':
      return (value: HiveDate, from: HiveDate) => value.epochDay - from.epochDay;
    case 'timestamp':
      return seconds;
    case 'timestamptz':
      return (value: ZonedTimestamp, from: ZonedTimestamp) => seconds(value.instant, from.instant);
    case 'bigint':
      return (value: bigint, from: bigint) => Number(BigInt(value) - BigInt(from));
    default:
      // Texts and booleans have no distances, so only peers are within any.
      return (value: Value, from: Value) => (typeof value === 'number' ? value - (from as number) : Number.NaN);
  }
}

/** The rows of one partition, in order. */
export class Partition {
  private knownPeers: Ranges | undefined;

  constructor(
    readonly rows: readonly Row[],
    private readonly order: readonly RowKey[],
    private readonly arePeers: (a: Row, b: Row) => boolean,
  ) {}

  /** Each row's peers: those that ORDER BY cannot tell from it. */
  get peers(): Ranges {
    if (this.knownPeers !== undefined) return this.knownPeers;
    const { rows } = this;
    const [starts, ends] = [new Int32Array(rows.length), new Int32Array(rows.length)];
    for (let i = 1; i < rows.length; i++) starts[i] = this.arePeers(rows[i - 1], rows[i]) ? starts[i - 1] : i;
    for (let i = rows.length - 1; i >= 0; i--) ends[i] = starts[i + 1] === starts[i] ? ends[i + 1] : i + 1;
    this.knownPeers = { starts, ends };
    return this.knownPeers;
  }

  /** Each row's frame. Neither end ever moves back from one row to the next. */
  frames({ unit, start, end }: Frame): Ranges {
    const edge = (offset: number, inclusive: boolean): Int32Array => {
      if (unit === 'range' && Number.isFinite(offset)) return this.rangeEdge(offset, inclusive);
      const { length } = this.rows;
      return new Int32Array(length).map((_, i) => Math.max(0, Math.min(length, i + offset + Number(inclusive))));
    };
    return { starts: edge(start, false), ends: edge(end, true) };
  }

  /** For each row, how many rows lie less than `offset` after it, or with `inclusive` at most that. */
  private rangeEdge(offset: number, inclusive: boolean): Int32Array {
    if (offset === 0 || this.order.length === 0) return inclusive ? this.peers.ends : this.peers.starts;
    const { rows, peers } = this;
    const [key] = this.order;
    const distance = distanceFunction(key);
    const isBefore = (other: number, current: number): boolean => {
      const [value, from] = [rows[other][key.index], rows[current][key.index]];
      const apart =
        value === null || from === null
          ? Number.NaN
          : distance(value as never, from as never) * (key.descending ? -1 : 1);
      if (Number.isNaN(apart)) return other < (inclusive ? peers.ends : peers.starts)[current];
      return inclusive ? apart <= offset : apart < offset;
    };
    let count = 0;
    return new Int32Array(rows.length).map((_, current) => {
      while (count < rows.length && isBefore(count, current)) count++;
      return count;
    });
  }
}
