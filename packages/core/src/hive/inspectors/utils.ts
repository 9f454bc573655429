import { caster } from '../../convert/cast.js';
import type { Cast, CastContext } from '../../convert/cast-rule.js';
import { asDecimalType, comparisonType } from '../../convert/implicit.js';
import * as hive from '../../types/hive-type.js';
import { comparator, nullsFirst } from '../../values/compare.js';
import type { HiveDate } from '../../values/date.js';
import type { Decimal } from '../../values/decimal.js';
import type { Timestamp } from '../../values/timestamp.js';
import { UDFArgumentException } from '../exceptions.js';
import { inspectorOf } from './factories.js';
import { ConstantObjectInspector, type HiveObject, type ObjectInspector } from './inspector.js';

export interface Converter<Held extends HiveObject = HiveObject> {
  convert(object: unknown): Held | null;
}

export const ObjectInspectorCopyOption = { DEFAULT: 'DEFAULT', JAVA: 'JAVA', WRITABLE: 'WRITABLE' } as const;
export type ObjectInspectorCopyOption = keyof typeof ObjectInspectorCopyOption;

const NO_ZONE: CastContext = {
  get timeZone(): never {
    throw new TypeError(
      'This conversion needs a time zone. Give getConverter() the context that configure() received.',
    );
  },
};

function castBetween(from: hive.HiveType, to: hive.HiveType, context = NO_ZONE): Cast {
  const cast = caster(from, to, context);
  if (cast === undefined)
    throw new UDFArgumentException(`Cannot convert ${hive.typeName(from)} to ${hive.typeName(to)}.`);
  return cast;
}

export const ObjectInspectorConverters = {
  /** Converts as CAST does. Only a conversion to a timestamp with local time zone needs `context`. */
  getConverter<Held extends HiveObject>(
    from: ObjectInspector,
    to: ObjectInspector<Held>,
    context?: CastContext,
  ): Converter<Held> {
    const cast = castBetween(from.type, to.type, context);
    return { convert: (object) => to.fromValue(cast(from.toValue(object))) as Held | null };
  },
} as const;

type Getter<V> = (object: unknown, inspector: ObjectInspector) => V | null;

function getter<V>(target: (from: hive.HiveType) => hive.HiveType): Getter<V> {
  const casts = new WeakMap<ObjectInspector, Cast>();
  return (object, inspector) => {
    const cast = casts.get(inspector) ?? castBetween(inspector.type, target(inspector.type));
    casts.set(inspector, cast);
    return cast(inspector.toValue(object)) as V | null;
  };
}

/** Each converts as CAST does, and so gives NULL where Java throws a NumberFormatException. */
export const PrimitiveObjectInspectorUtils = {
  getBoolean: getter<boolean>(() => hive.BOOLEAN),
  getByte: getter<number>(() => hive.TINYINT),
  getShort: getter<number>(() => hive.SMALLINT),
  getInt: getter<number>(() => hive.INT),
  getLong: getter<bigint>(() => hive.BIGINT),
  getFloat: getter<number>(() => hive.FLOAT),
  getDouble: getter<number>(() => hive.DOUBLE),
  getHiveDecimal: getter<Decimal>((from) =>
    from.kind === 'decimal' || hive.isIntegerType(from) ? asDecimalType(from) : hive.SYSTEM_DECIMAL,
  ),
  getString: getter<string>(() => hive.STRING),
  getBinary: getter<Uint8Array>(() => hive.BINARY),
  getDate: getter<HiveDate>(() => hive.DATE),
  getTimestamp: getter<Timestamp>(() => hive.TIMESTAMP),
} as const;

function getStandardObjectInspector(inspector: ObjectInspector, option?: ObjectInspectorCopyOption): ObjectInspector {
  return option === undefined || option === 'DEFAULT' ? inspector : inspectorOf(inspector.type, option === 'WRITABLE');
}

function copyToStandardObject(
  object: unknown,
  inspector: ObjectInspector,
  option?: ObjectInspectorCopyOption,
): HiveObject | null {
  return getStandardObjectInspector(inspector, option).fromValue(inspector.toValue(object));
}

/** NULL is less than anything else. */
function compare(a: unknown, ofA: ObjectInspector, b: unknown, ofB: ObjectInspector): number {
  const type = comparisonType(ofA.type, ofB.type);
  if (type === undefined) throw new TypeError(`Cannot compare ${ofA.getTypeName()} with ${ofB.getTypeName()}.`);
  const [left, right] = [castBetween(ofA.type, type)(ofA.toValue(a)), castBetween(ofB.type, type)(ofB.toValue(b))];
  return nullsFirst(comparator(type))(left, right);
}

export const ObjectInspectorUtils = {
  ObjectInspectorCopyOption,
  getStandardObjectInspector,
  copyToStandardObject,
  copyToStandardJavaObject: (object: unknown, inspector: ObjectInspector): HiveObject | null =>
    copyToStandardObject(object, inspector, 'JAVA'),
  compare,
  compareTypes: (a: ObjectInspector, b: ObjectInspector): boolean => hive.sameType(a.type, b.type),
  isConstantObjectInspector: (inspector: ObjectInspector): inspector is ConstantObjectInspector =>
    inspector instanceof ConstantObjectInspector,
} as const;
