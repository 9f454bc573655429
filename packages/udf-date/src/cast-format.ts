import {
  ArgumentError,
  type Call,
  defineUdf,
  fitText,
  HiveDate,
  type HiveType,
  isTextType,
  keep,
  STRING,
  TIMESTAMP,
  Timestamp,
  t,
  timeToTimestamp,
  typeName,
} from '@skep/core';
import { clock } from './now.js';
import { sqlFormatter } from './sql-pattern/format.js';
import { sqlParser } from './sql-pattern/parse.js';
import { tokenize } from './sql-pattern/tokens.js';

type Castable = string | HiveDate | Timestamp;

const castable = t.matching<Castable>('string | date | timestamp', keep);

function isTime({ kind }: HiveType): boolean {
  return kind === 'date' || kind === 'timestamp';
}

function conversion({ types: [, to], constants, context }: Call): (value: never) => Castable | null {
  const pattern = tokenize((constants[2] ?? '') as string);
  if (isTextType(to)) {
    const format = sqlFormatter(pattern);
    return to.kind === 'char' || to.kind === 'varchar' ? (time: Timestamp) => fitText(format(time), to) : format;
  }
  const parse = sqlParser(pattern, clock(context)().date);
  return to.kind === 'date' ? (text: string) => parse(text)?.date ?? null : parse;
}

export const castFormat = defineUdf({
  name: 'cast_format',
  summary:
    "`CAST(value AS type FORMAT 'pattern')`: turns a text into a date or a timestamp, or back, by a SQL:2016 pattern.",
  details:
    'Only the type of `target` counts. The fields are YYYY, YY, RR, MM, MON, MONTH, DD, DDD, HH12, HH24, MI, SS, SSSSS, ' +
    'FF1 to FF9, AM, IYYY, IW, ID, DY and DAY; for writing also Q, WW, W and D; for reading also TZH and TZM, which ' +
    'are dropped. FM unpads the next field, and FX asks for an exact match. A text that does not match gives NULL.',
  args: [castable.as('value'), castable.as('target').nullable(), t.string.as('pattern').constant()],
  coerce(call) {
    const [from, to] = call.types;
    const writes = isTextType(to) && (isTime(from) || from.kind === 'void');
    if (!writes && !(isTime(to) && (isTextType(from) || from.kind === 'void'))) {
      throw new ArgumentError(
        `CAST with FORMAT turns a text into a date or a timestamp, or back; not ${typeName(from)} into ${typeName(to)}.`,
        0,
      );
    }
    // Refuses a bad pattern before any row is read.
    conversion(call);
    return [writes ? TIMESTAMP : STRING, to, STRING];
  },
  cast: timeToTimestamp,
  returns: t.computed<Castable>('the type of target', ({ types }) => types[1]),
  setup: (site) => conversion(site) as (value: Castable) => Castable | null,
  examples: [
    { args: [Timestamp.of('2024-05-16 13:45:30'), '', 'DD Mon YYYY, HH12:MI PM'], result: '16 May 2024, 01:45 PM' },
    { args: ['16/5/2024', new HiveDate(0), 'DD-MM-YYYY'], result: HiveDate.of('2024-05-16') },
  ],
});
