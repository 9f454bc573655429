import type { Decimal, HiveDate, HiveType, Timestamp, Value, ZonedTimestamp } from '@skep/core';
import type { Frame } from '../../parse/expression-syntax.js';
import type { SortKey } from '../../plan/plan.js';
import type { Walker } from './cursor.js';
import type { RowLayout } from './layout.js';

/** The first row of a frame, and the one after its last. Neither ever moves back from one row to the next. */
export interface FrameEdges {
  readonly start: Walker<number>;
  readonly end: Walker<number>;
}

/** How far a value lies after another, in the units of a RANGE frame: days for dates, seconds for timestamps. */
function distanceFunction(type: HiveType): (value: never, from: never) => number {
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

function peersEdge(inclusive: boolean): Walker<number> {
  return (cursor) => (inclusive ? cursor.peersEnd : cursor.peersStart);
}

/** How many rows lie less than `offset` after the current one, or with `inclusive` at most that. */
function rangeEdge(offset: number, inclusive: boolean, key: SortKey, layout: RowLayout): Walker<number> {
  const [read, distance, peers] = [layout.reader(key.value), distanceFunction(key.value.type), peersEdge(inclusive)];
  let count = 0;
  return (cursor) => {
    const { partition } = cursor;
    const from = read(cursor.row);
    for (count = cursor.index === 0 ? 0 : count; count < partition.length; count++) {
      const value = read(partition.row(count));
      const isComparable = value !== null && from !== null;
      const apart = isComparable ? distance(value as never, from as never) * (key.descending ? -1 : 1) : Number.NaN;
      const isBefore = Number.isNaN(apart) ? count < peers(cursor) : apart < offset || (inclusive && apart === offset);
      if (!isBefore) break;
    }
    return count;
  };
}

export function frameEdges({ unit, start, end }: Frame, orderBy: readonly SortKey[], layout: RowLayout): FrameEdges {
  const edge = (offset: number, inclusive: boolean): Walker<number> => {
    if (unit === 'range' && Number.isFinite(offset)) {
      const byPeers = offset === 0 || orderBy.length === 0;
      return byPeers ? peersEdge(inclusive) : rangeEdge(offset, inclusive, orderBy[0], layout);
    }
    const shift = offset + Number(inclusive);
    return ({ index, partition }) => Math.max(0, Math.min(partition.length, index + shift)) | 0;
  };
  return { start: edge(start, false), end: edge(end, true) };
}
