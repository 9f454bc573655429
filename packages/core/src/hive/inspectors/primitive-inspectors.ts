import type { HiveDate } from '../../values/date.js';
import type { Decimal } from '../../values/decimal.js';
import type { Timestamp } from '../../values/timestamp.js';
import type * as io from '../writables.js';
import { PrimitiveObjectInspector } from './primitive-inspector.js';

export class VoidObjectInspector extends PrimitiveObjectInspector<never, never> {
  static override readonly kind = 'void';
}

export class BooleanObjectInspector extends PrimitiveObjectInspector<boolean, io.BooleanWritable> {
  static override readonly kind = 'boolean';
}

export class ByteObjectInspector extends PrimitiveObjectInspector<number, io.ByteWritable> {
  static override readonly kind = 'tinyint';
}

export class ShortObjectInspector extends PrimitiveObjectInspector<number, io.ShortWritable> {
  static override readonly kind = 'smallint';
}

export class IntObjectInspector extends PrimitiveObjectInspector<number, io.IntWritable> {
  static override readonly kind = 'int';
}

export class LongObjectInspector extends PrimitiveObjectInspector<bigint, io.LongWritable> {
  static override readonly kind = 'bigint';
}

export class FloatObjectInspector extends PrimitiveObjectInspector<number, io.FloatWritable> {
  static override readonly kind = 'float';
}

export class DoubleObjectInspector extends PrimitiveObjectInspector<number, io.DoubleWritable> {
  static override readonly kind = 'double';
}

export class HiveDecimalObjectInspector extends PrimitiveObjectInspector<Decimal, io.HiveDecimalWritable> {
  static override readonly kind = 'decimal';
}

export class StringObjectInspector extends PrimitiveObjectInspector<string, io.Text> {
  static override readonly kind = 'string';
}

export class HiveCharObjectInspector extends PrimitiveObjectInspector<string, io.Text> {
  static override readonly kind = 'char';
}

export class HiveVarcharObjectInspector extends PrimitiveObjectInspector<string, io.Text> {
  static override readonly kind = 'varchar';
}

export class BinaryObjectInspector extends PrimitiveObjectInspector<Uint8Array, io.BytesWritable> {
  static override readonly kind = 'binary';
}

export class DateObjectInspector extends PrimitiveObjectInspector<HiveDate, io.DateWritable> {
  static override readonly kind = 'date';
}

export class TimestampObjectInspector extends PrimitiveObjectInspector<Timestamp, io.TimestampWritable> {
  static override readonly kind = 'timestamp';
}
