import { HiveDate } from '../values/date.js';
import { Decimal } from '../values/decimal.js';
import type { IntervalDayTime, IntervalYearMonth } from '../values/interval.js';
import { encodeUtf8 } from '../values/text.js';
import { Timestamp } from '../values/timestamp.js';
import type { ZonedTimestamp } from '../values/zoned-timestamp.js';
import { Writable } from './writable.js';

export class Text extends Writable<string> {
  constructor(text: string | Text = '') {
    super(typeof text === 'string' ? text : text.get());
  }

  get kind(): 'string' {
    return 'string';
  }

  override set(text: string): void;
  override set(text: Text): void;
  override set(text: string | Text): void {
    this.value = typeof text === 'string' ? text : text.get();
  }

  clear(): void {
    this.value = '';
  }

  getBytes(): Uint8Array {
    return encodeUtf8(this.value);
  }

  /** In bytes of UTF-8. */
  getLength(): number {
    return this.getBytes().length;
  }

  override toString(): string {
    return this.value;
  }
}

export class BooleanWritable extends Writable<boolean> {
  constructor(value = false) {
    super(value);
  }

  get kind(): 'boolean' {
    return 'boolean';
  }
}

export class ByteWritable extends Writable<number> {
  constructor(value = 0) {
    super(value);
  }

  get kind(): 'tinyint' {
    return 'tinyint';
  }
}

export class ShortWritable extends Writable<number> {
  constructor(value = 0) {
    super(value);
  }

  get kind(): 'smallint' {
    return 'smallint';
  }
}

export class IntWritable extends Writable<number> {
  constructor(value = 0) {
    super(value);
  }

  get kind(): 'int' {
    return 'int';
  }
}

export class LongWritable extends Writable<bigint> {
  constructor(value: bigint | number = 0n) {
    super(BigInt(value));
  }

  get kind(): 'bigint' {
    return 'bigint';
  }

  override set(value: bigint | number): void {
    this.value = BigInt(value);
  }
}

export class FloatWritable extends Writable<number> {
  constructor(value = 0) {
    super(Math.fround(value));
  }

  get kind(): 'float' {
    return 'float';
  }

  override set(value: number): void {
    this.value = Math.fround(value);
  }
}

export class DoubleWritable extends Writable<number> {
  constructor(value = 0) {
    super(value);
  }

  get kind(): 'double' {
    return 'double';
  }
}

/** It holds its own copy of the bytes, and no spare ones after them. */
export class BytesWritable extends Writable<Uint8Array> {
  constructor(bytes: Uint8Array = new Uint8Array()) {
    super(new Uint8Array(bytes));
  }

  get kind(): 'binary' {
    return 'binary';
  }

  override set(bytes: Uint8Array): void {
    this.value = new Uint8Array(bytes);
  }

  getBytes(): Uint8Array {
    return this.value;
  }

  copyBytes(): Uint8Array {
    return this.value.slice();
  }

  getLength(): number {
    return this.value.length;
  }
}

export class HiveDecimalWritable extends Writable<Decimal> {
  constructor(value = Decimal.of(0)) {
    super(value);
  }

  get kind(): 'decimal' {
    return 'decimal';
  }

  getHiveDecimal(): Decimal {
    return this.value;
  }

  override toString(): string {
    return this.value.trimmed().toString();
  }
}

export class DateWritable extends Writable<HiveDate> {
  constructor(value = new HiveDate(0)) {
    super(value);
  }

  get kind(): 'date' {
    return 'date';
  }

  getDays(): number {
    return this.value.epochDay;
  }
}

export class TimestampWritable extends Writable<Timestamp> {
  constructor(value = new Timestamp(0)) {
    super(value);
  }

  get kind(): 'timestamp' {
    return 'timestamp';
  }

  getTimestamp(): Timestamp {
    return this.value;
  }

  getSeconds(): number {
    return this.value.seconds;
  }

  getNanos(): number {
    return this.value.nanos;
  }
}

export class TimestampLocalTZWritable extends Writable<ZonedTimestamp> {
  get kind(): 'timestamptz' {
    return 'timestamptz';
  }
}

export class HiveIntervalYearMonthWritable extends Writable<IntervalYearMonth> {
  get kind(): 'interval_year_month' {
    return 'interval_year_month';
  }
}

export class HiveIntervalDayTimeWritable extends Writable<IntervalDayTime> {
  get kind(): 'interval_day_time' {
    return 'interval_day_time';
  }
}
