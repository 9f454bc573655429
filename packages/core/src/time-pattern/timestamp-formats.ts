import { Decimal } from '../values/decimal.js';
import { Timestamp } from '../values/timestamp.js';
import { compileTimePattern } from './compile.js';

type Reader = (text: string) => Timestamp | null;

const ISO_INSTANT = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d{1,9})?(Z|[+-]\d\d:\d\d)$/i;

function readMillis(text: string): Timestamp | null {
  const millis = Number(Decimal.parse(text)?.toBigInt());
  return Number.isSafeInteger(millis) ? Timestamp.fromMillis(millis) : null;
}

function isoInstantReader(): Reader {
  const { parse } = compileTimePattern("uuuu-MM-dd'T'HH:mm:ss.SSSXXX", { resolverStyle: 'strict' });
  return (text) => {
    const [, time, fraction = '.', offset] = ISO_INSTANT.exec(text) ?? [];
    return time === undefined ? null : parse(time + fraction.padEnd(4, '0').slice(0, 4) + offset);
  };
}

function readerOf(format: string): Reader {
  if (format === 'millis') return readMillis;
  if (format === 'iso8601') return isoInstantReader();
  if (format === 'rfc1123') return compileTimePattern('[EEE, ]d MMM uuuu HH:mm[:ss] [O][XX]').parse;
  return compileTimePattern(format, { dialect: 'file' }).parse;
}

/**
 * Reads fields by a table's `timestamp.formats`: patterns, `millis`, `iso8601` or `rfc1123`. As in Hive, they keep only
 * milliseconds, an offset is applied to give UTC, and the usual form is read too. Throws for a bad pattern.
 */
export function timestampReader(formats: readonly string[]): Reader {
  const readers = formats.map(readerOf);
  return (text) => {
    for (const read of readers) {
      const time = read(text);
      if (time !== null) return new Timestamp(time.seconds, time.nanos - (time.nanos % 1e6));
    }
    return Timestamp.parse(text);
  };
}
