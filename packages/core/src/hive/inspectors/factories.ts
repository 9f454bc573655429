import * as hive from '../../types/hive-type.js';
import type { Decimal } from '../../values/decimal.js';
import type { PrimitiveValue } from '../../values/value.js';
import { typeOfKind, type Writable, type WritableKind } from '../writable.js';
import type { HiveDecimalWritable, Text } from '../writables.js';
import { ListObjectInspector, MapObjectInspector, StructObjectInspector } from './complex-inspectors.js';
import { type ConstantObjectInspector, type HiveObject, type ObjectInspector, withConstant } from './inspector.js';
import { CATEGORY_OF_KIND, type PrimitiveCategory, PrimitiveObjectInspector } from './primitive-inspector.js';
import type * as oi from './primitive-inspectors.js';

/** Types and inspectors answer the same questions, so here they are one thing. */
export type TypeInfo = ObjectInspector;

type Primitive<V extends PrimitiveValue, W extends Writable> = PrimitiveObjectInspector<V, W>;

/** These say which of a primitive's two forms a function returns, so that the compiler can hold it to that. */
type Java<Inspector> = Inspector extends Primitive<infer V, infer W> ? PrimitiveObjectInspector<V, W, V> : never;
type Boxed<Inspector> = Inspector extends Primitive<infer V, infer W> ? PrimitiveObjectInspector<V, W, W> : never;

/** The inspector for any type, with Writables for its primitives or with plain values. */
export function inspectorOf(type: hive.HiveType, isWritable = true): ObjectInspector {
  switch (type.kind) {
    case 'array':
      return new ListObjectInspector(inspectorOf(type.element, isWritable));
    case 'map':
      // A Map would tell two equal Writables apart, so keys are always plain.
      return new MapObjectInspector(inspectorOf(type.key, false), inspectorOf(type.value, isWritable));
    case 'struct':
      return new StructObjectInspector(
        type.fields.map((field) => field.name),
        type.fields.map((field) => inspectorOf(field.type, isWritable)),
      );
    default:
      return new PrimitiveObjectInspector(type, isWritable);
  }
}

function java<Inspector>(type: hive.HiveType): Java<Inspector> {
  return inspectorOf(type, false) as Java<Inspector>;
}

function boxed<Inspector>(type: hive.HiveType): Boxed<Inspector> {
  return inspectorOf(type, true) as Boxed<Inspector>;
}

function typeOf(type: TypeInfo | PrimitiveCategory): hive.HiveType {
  if (typeof type !== 'string') return type.type;
  const kind = Object.entries(CATEGORY_OF_KIND).find(([, category]) => category === type)?.[0];
  if (kind === 'char' || kind === 'varchar') return hive.charType(kind, kind === 'char' ? 255 : 65535);
  if (kind === undefined) throw new TypeError(`"${type}" is not a PrimitiveCategory.`);
  return typeOfKind(kind as WritableKind);
}

function javaInspector<V extends PrimitiveValue, W extends Writable>(type: Primitive<V, W>): Java<Primitive<V, W>>;
function javaInspector(type: TypeInfo | PrimitiveCategory): PrimitiveObjectInspector;
function javaInspector(type: TypeInfo | PrimitiveCategory): ObjectInspector {
  return inspectorOf(typeOf(type), false);
}

function writableInspector<V extends PrimitiveValue, W extends Writable>(type: Primitive<V, W>): Boxed<Primitive<V, W>>;
function writableInspector(type: TypeInfo | PrimitiveCategory): PrimitiveObjectInspector;
function writableInspector(type: TypeInfo | PrimitiveCategory): ObjectInspector {
  return inspectorOf(typeOf(type), true);
}

export const PrimitiveObjectInspectorFactory = {
  javaVoidObjectInspector: java<oi.VoidObjectInspector>(hive.VOID),
  writableVoidObjectInspector: boxed<oi.VoidObjectInspector>(hive.VOID),
  javaBooleanObjectInspector: java<oi.BooleanObjectInspector>(hive.BOOLEAN),
  writableBooleanObjectInspector: boxed<oi.BooleanObjectInspector>(hive.BOOLEAN),
  javaByteObjectInspector: java<oi.ByteObjectInspector>(hive.TINYINT),
  writableByteObjectInspector: boxed<oi.ByteObjectInspector>(hive.TINYINT),
  javaShortObjectInspector: java<oi.ShortObjectInspector>(hive.SMALLINT),
  writableShortObjectInspector: boxed<oi.ShortObjectInspector>(hive.SMALLINT),
  javaIntObjectInspector: java<oi.IntObjectInspector>(hive.INT),
  writableIntObjectInspector: boxed<oi.IntObjectInspector>(hive.INT),
  javaLongObjectInspector: java<oi.LongObjectInspector>(hive.BIGINT),
  writableLongObjectInspector: boxed<oi.LongObjectInspector>(hive.BIGINT),
  javaFloatObjectInspector: java<oi.FloatObjectInspector>(hive.FLOAT),
  writableFloatObjectInspector: boxed<oi.FloatObjectInspector>(hive.FLOAT),
  javaDoubleObjectInspector: java<oi.DoubleObjectInspector>(hive.DOUBLE),
  writableDoubleObjectInspector: boxed<oi.DoubleObjectInspector>(hive.DOUBLE),
  javaHiveDecimalObjectInspector: java<oi.HiveDecimalObjectInspector>(hive.SYSTEM_DECIMAL),
  writableHiveDecimalObjectInspector: boxed<oi.HiveDecimalObjectInspector>(hive.SYSTEM_DECIMAL),
  javaStringObjectInspector: java<oi.StringObjectInspector>(hive.STRING),
  writableStringObjectInspector: boxed<oi.StringObjectInspector>(hive.STRING),
  javaByteArrayObjectInspector: java<oi.BinaryObjectInspector>(hive.BINARY),
  writableBinaryObjectInspector: boxed<oi.BinaryObjectInspector>(hive.BINARY),
  javaDateObjectInspector: java<oi.DateObjectInspector>(hive.DATE),
  writableDateObjectInspector: boxed<oi.DateObjectInspector>(hive.DATE),
  javaTimestampObjectInspector: java<oi.TimestampObjectInspector>(hive.TIMESTAMP),
  writableTimestampObjectInspector: boxed<oi.TimestampObjectInspector>(hive.TIMESTAMP),
  getPrimitiveJavaObjectInspector: javaInspector,
  getPrimitiveWritableObjectInspector: writableInspector,
  getPrimitiveWritableConstantObjectInspector: (type: TypeInfo, value: Writable | null): ConstantObjectInspector => {
    const inspector = writableInspector(type);
    return withConstant(inspector, inspector.toValue(value));
  },
} as const;

export const ObjectInspectorFactory = {
  getStandardListObjectInspector: <E extends HiveObject>(element: ObjectInspector<E>): ListObjectInspector<E> =>
    new ListObjectInspector(element),
  getStandardMapObjectInspector: <K extends HiveObject, V extends HiveObject>(
    key: ObjectInspector<K>,
    value: ObjectInspector<V>,
  ): MapObjectInspector<K, V> => new MapObjectInspector(key, value),
  getStandardStructObjectInspector: (
    names: readonly string[],
    inspectors: readonly ObjectInspector[],
  ): StructObjectInspector => new StructObjectInspector(names, inspectors),
} as const;

/** The types that take parameters. */
export const TypeInfoFactory = {
  getDecimalTypeInfo: (precision: number, scale: number): Primitive<Decimal, HiveDecimalWritable> =>
    new PrimitiveObjectInspector(hive.decimalType(precision, scale), true),
  getCharTypeInfo: (length: number): Primitive<string, Text> =>
    new PrimitiveObjectInspector(hive.charType('char', length), true),
  getVarcharTypeInfo: (length: number): Primitive<string, Text> =>
    new PrimitiveObjectInspector(hive.charType('varchar', length), true),
} as const;
