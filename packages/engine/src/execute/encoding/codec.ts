import {
  type ArrayValue,
  comparator,
  Decimal,
  HiveDate,
  type HiveType,
  IntervalDayTime,
  IntervalYearMonth,
  type MapValue,
  nullsFirst,
  type StructValue,
  structMaker,
  Timestamp,
  type Value,
  ZonedTimestamp,
} from '@skep/core';
import type { Long } from '../../operators/long.js';
import type { Row } from '../../rows.js';
import type { WordReader, WordWriter } from './words.js';

export interface Codec<T = Value> {
  write(writer: WordWriter, value: T): void;
  read(reader: WordReader): T;
}

/** A `key` is encoded alike whenever it is equal. A `row` keeps what equality ignores: -0, and the order in a map. */
export type Purpose = 'key' | 'row';

const NUMBER: Codec<Long | null> = {
  write: (writer, value) => writer.number(value),
  read: (reader) => reader.number(),
};
const DOUBLE: Codec<number | null> = {
  write: (writer, value) => writer.double(value),
  read: (reader) => reader.number() as number | null,
};
const STRING: Codec<string | null> = {
  write: (writer, value) => writer.string(value),
  read: (reader) => reader.string(),
};

/** A value that begins with a number, which stands for NULL too. */
function headed<T>(
  head: (value: T) => number,
  read: (head: number, reader: WordReader) => T,
  writeRest?: (writer: WordWriter, value: T) => void,
): Codec<T | null> {
  return {
    write(writer, value) {
      writer.number(value === null ? null : head(value));
      if (value !== null) writeRest?.(writer, value);
    },
    read(reader) {
      const first = reader.number();
      return first === null ? null : read(first as number, reader);
    },
  };
}

function secondsAndNanos<T extends Timestamp | IntervalDayTime>(
  Class: new (seconds: number, nanos: number) => T,
): Codec<T | null> {
  return headed<T>(
    (value) => value.seconds,
    (seconds, reader) => new Class(seconds, reader.word()),
    (writer, value) => writer.word(value.nanos),
  );
}

function fitsInWords(value: Decimal): boolean {
  return BigInt.asIntN(64, value.unscaled) === value.unscaled;
}

/** The scale, made negative when the digits follow as text. */
const DECIMAL = headed<Decimal>(
  (value) => (fitsInWords(value) ? value.scale : ~value.scale),
  (head, reader) =>
    head < 0
      ? new Decimal(BigInt(reader.string() as string), ~head)
      : new Decimal(BigInt(reader.number() as Long), head),
  (writer, value) => (fitsInWords(value) ? writer.number(value.unscaled) : writer.string(value.unscaled.toString())),
);

const BINARY: Codec<Uint8Array | null> = {
  write: (writer, value) => writer.string(value && Buffer.from(value).toString('latin1')),
  read(reader) {
    const text = reader.string();
    return text === null ? null : new Uint8Array(Buffer.from(text, 'latin1'));
  },
};

/** Only at the top of a row may a bigint be a `number`. */
function nestedCodec(type: HiveType, purpose: Purpose): Codec {
  if (type.kind !== 'bigint') return codecFor(type, purpose);
  return {
    write: NUMBER.write,
    read(reader) {
      const value = reader.number();
      return value === null ? null : BigInt(value);
    },
  };
}

function typedCodec(type: HiveType, purpose: Purpose): Codec<unknown> {
  switch (type.kind) {
    case 'void':
    case 'tinyint':
    case 'smallint':
    case 'int':
    case 'bigint':
      return NUMBER;
    case 'float':
    case 'double':
      return purpose === 'key' ? NUMBER : DOUBLE;
    case 'string':
    case 'char':
    case 'varchar':
      return STRING;
    case 'boolean':
      return headed<boolean>(Number, Boolean);
    case 'binary':
      return BINARY;
    case 'decimal':
      return DECIMAL;
    case 'date':
      return headed<HiveDate>(
        (value) => value.epochDay,
        (day) => new HiveDate(day),
      );
    case 'timestamp':
      return secondsAndNanos(Timestamp);
    case 'interval_day_time':
      return secondsAndNanos(IntervalDayTime);
    case 'interval_year_month':
      return headed<IntervalYearMonth>(
        (value) => value.months,
        (months) => new IntervalYearMonth(months),
      );
    case 'timestamptz':
      return headed<ZonedTimestamp>(
        (value) => value.instant.seconds,
        (seconds, reader) => new ZonedTimestamp(new Timestamp(seconds, reader.word()), reader.string() as string),
        (writer, value) => {
          writer.word(value.instant.nanos);
          writer.string(value.zoneId);
        },
      );
    case 'array': {
      const element = nestedCodec(type.element, purpose);
      return headed<ArrayValue>(
        (value) => value.length,
        (length, reader) => Array.from({ length }, () => element.read(reader)),
        (writer, value) => {
          for (const item of value) element.write(writer, item);
        },
      );
    }
    case 'map': {
      const entry = sequenceCodec([type.key, type.value].map((part) => nestedCodec(part, purpose)));
      const compare = nullsFirst(comparator(type.key));
      return headed<MapValue>(
        (value) => value.size,
        (length, reader) => new Map(Array.from({ length }, () => entry.read(reader) as [Value, Value])),
        (writer, value) => {
          for (const pair of purpose === 'key' ? [...value].sort((a, b) => compare(a[0], b[0])) : value)
            entry.write(writer, pair);
        },
      );
    }
    case 'struct': {
      const names = type.fields.map((field) => field.name);
      const [fields, make] = [
        sequenceCodec(type.fields.map((field) => nestedCodec(field.type, purpose))),
        structMaker(names),
      ];
      return headed<StructValue>(
        () => 0,
        (_, reader) => make(fields.read(reader)),
        (writer, value) =>
          fields.write(
            writer,
            names.map((name) => value[name]),
          ),
      );
    }
  }
}

function sequenceCodec(codecs: readonly Codec[]): Codec<Row> {
  return {
    write(writer, row) {
      for (let i = 0; i < codecs.length; i++) codecs[i].write(writer, row[i]);
    },
    read(reader) {
      const row: Row = [];
      for (const codec of codecs) row.push(codec.read(reader));
      return row;
    },
  };
}

export function codecFor(type: HiveType, purpose: Purpose): Codec {
  return typedCodec(type, purpose) as Codec;
}

export function rowCodec(types: readonly HiveType[], purpose: Purpose): Codec<Row> {
  return sequenceCodec(types.map((type) => codecFor(type, purpose)));
}
