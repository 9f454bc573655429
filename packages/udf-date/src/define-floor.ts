import { defineUdf, overload, SECONDS_PER_DAY, Timestamp, t, type Udf, ZonedTimestamp } from '@skep/core';

export type Floor = Udf<[time: Timestamp | null], Timestamp | null> &
  ((time: ZonedTimestamp | null) => ZonedTimestamp | null);

/** Rounds seconds down to a multiple of `length`. */
export function toMultipleOf(length: number): (seconds: number) => number {
  return (seconds) => Math.floor(seconds / length) * length;
}

/** Rounds seconds down to the midnight that begins a period. */
export function toPeriod(firstDay: (epochDay: number) => number): (seconds: number) => number {
  return (seconds) => firstDay(Math.floor(seconds / SECONDS_PER_DAY)) * SECONDS_PER_DAY;
}

/** Defines `floor_<unit>`. `example` is what it makes of 2024-05-16 13:45:30.25. */
export function defineFloor(unit: string, floor: (seconds: number) => number, example: string): Floor {
  return defineUdf({
    name: `floor_${unit}`,
    summary: `The start of the ${unit} that a timestamp is in, also written \`FLOOR(time TO ${unit.toUpperCase()})\`.`,
    overloads: [
      overload({
        args: [t.timestamp.as('time')],
        returns: t.timestamp,
        evaluate: (time) => new Timestamp(floor(time.seconds)),
      }),
      overload({
        args: [t.timestamptz.as('time')],
        returns: t.timestamptz,
        evaluate: (time) => ZonedTimestamp.fromLocal(new Timestamp(floor(time.local.seconds)), time.zone),
      }),
    ],
    examples: [{ args: [Timestamp.of('2024-05-16 13:45:30.25')], result: Timestamp.of(example) }],
  });
}
