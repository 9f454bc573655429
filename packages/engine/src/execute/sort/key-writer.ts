// Sort keys as words whose plain order, as signed integers, is Hive's order of the values. No key is the start of
// another, so inverting a key's bits reverses its order, and keys can be put one after another.

import {
  type ArrayValue,
  comparator,
  type Decimal,
  type HiveDate,
  type HiveType,
  type IntervalYearMonth,
  type MapValue,
  nullsFirst,
  type SortOrder,
  type StructValue,
  type Timestamp,
  type Value,
  type ZonedTimestamp,
} from '@skep/core';
import type { Long } from '../../operators/long.js';
import type { WordWriter } from '../encoding/words.js';

export type KeyWriter<T = Value> = (writer: WordWriter, value: T) => void;

/** Makes an unsigned word compare as a signed one. */
const SIGN = -0x8000_0000;
const bits = new DataView(new ArrayBuffer(8));

function writeInt(writer: WordWriter, value: number | boolean): void {
  writer.word(Number(value));
}

function writeLong(writer: WordWriter, value: Long): void {
  writer.word(typeof value === 'number' ? Math.floor(value / 2 ** 32) : Number(BigInt.asIntN(32, value >> 32n)));
  writer.word((typeof value === 'number' ? value : Number(BigInt.asIntN(32, value))) ^ SIGN);
}

function writeDouble(writer: WordWriter, value: number): void {
  // Adding zero turns -0 into 0.
  bits.setFloat64(0, value + 0);
  const [high, low] = Number.isNaN(value) ? [~SIGN, 0] : [bits.getInt32(0), bits.getInt32(4)];
  writer.word(high < 0 ? high ^ ~SIGN : high);
  writer.word(high < 0 ? low ^ ~SIGN : low ^ SIGN);
}

/** A byte for an ASCII character and three for any other, then a zero. Surrogates go last, which gives code point order. */
function writeString(writer: WordWriter, value: string): void {
  const words = writer.reserve(value.length + 1);
  let { end } = writer;
  let word = 0;
  let filled = 0;
  for (let i = 0; i < value.length; i++) {
    const unit = value.charCodeAt(i);
    const code = unit < 0x7f ? unit + 1 : 0x80_0000 | (unit >= 0xd800 && unit < 0xe000 ? unit + 0x1_0000 : unit);
    for (let shift = unit < 0x7f ? 0 : 16; shift >= 0; shift -= 8) {
      word = (word << 8) | ((code >> shift) & 0xff);
      if (++filled < 4) continue;
      words[end++] = word ^ SIGN;
      word = filled = 0;
    }
  }
  words[end] = (word << (32 - filled * 8)) ^ SIGN;
  writer.end = end + 1;
}

function writeTime(writer: WordWriter, { seconds, nanos }: Pick<Timestamp, 'seconds' | 'nanos'>): void {
  writeLong(writer, seconds);
  writer.word(nanos);
}

function listWriter<T>(writeItem: KeyWriter<T>): KeyWriter<readonly T[]> {
  return (writer, items) => {
    for (const item of items) {
      writer.word(1);
      writeItem(writer, item);
    }
    writer.word(0);
  };
}

function partWriter(type: HiveType): KeyWriter {
  return keyWriter(type, { descending: false, nullsFirst: true });
}

function valueWriter(type: HiveType): KeyWriter<never> {
  switch (type.kind) {
    case 'void':
    case 'boolean':
    case 'tinyint':
    case 'smallint':
    case 'int':
      return writeInt;
    case 'bigint':
      return writeLong;
    case 'float':
    case 'double':
      return writeDouble;
    case 'string':
    case 'char':
    case 'varchar':
      return writeString;
    case 'binary':
      return (writer, value: Uint8Array) => writeString(writer, Buffer.from(value).toString('latin1'));
    case 'decimal':
      if (type.precision <= 15) return (writer, value: Decimal) => writeLong(writer, Number(value.unscaled));
      return (writer, { unscaled }: Decimal) => {
        writeLong(writer, unscaled >> 64n);
        writeLong(writer, BigInt.asUintN(64, unscaled) - 2n ** 63n);
      };
    case 'date':
      return (writer, value: HiveDate) => writeLong(writer, value.epochDay);
    case 'timestamp':
    case 'interval_day_time':
      return writeTime;
    case 'timestamptz':
      return (writer, value: ZonedTimestamp) => writeTime(writer, value.instant);
    case 'interval_year_month':
      return (writer, value: IntervalYearMonth) => writeLong(writer, value.months);
    case 'array':
      return listWriter(partWriter(type.element)) as KeyWriter<ArrayValue>;
    case 'map': {
      const [writeKey, writeItem, compare] = [
        partWriter(type.key),
        partWriter(type.value),
        nullsFirst(comparator(type.key)),
      ];
      const writeEntries = listWriter<[Value, Value]>((writer, [key, item]) => {
        writeKey(writer, key);
        writeItem(writer, item);
      });
      return (writer, value: MapValue) =>
        writeEntries(
          writer,
          [...value].sort((a, b) => compare(a[0], b[0])),
        );
    }
    case 'struct': {
      const fields = type.fields.map(({ name, type }) => ({ name, write: partWriter(type) }));
      return (writer, value: StructValue) => {
        for (const { name, write } of fields) write(writer, value[name]);
      };
    }
  }
}

export function keyWriter(type: HiveType, { descending, nullsFirst }: SortOrder): KeyWriter {
  const write = valueWriter(type);
  return (writer, value) => {
    writer.word(value !== null ? 0 : nullsFirst ? -1 : 1);
    if (value === null) return;
    const start = writer.end;
    write(writer, value as never);
    if (descending) for (let i = start; i < writer.end; i++) writer.words[i] = ~writer.words[i];
  };
}
