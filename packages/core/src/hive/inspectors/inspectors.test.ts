import { expect, test, vi } from 'vitest';
import { parseTypeName } from '../../types/parse-type-name.js';
import { HiveDate } from '../../values/date.js';
import { Decimal } from '../../values/decimal.js';
import {
  ConstantObjectInspector,
  DateWritable,
  HiveDecimalWritable,
  IntObjectInspector,
  IntWritable,
  inspectorOf,
  ListObjectInspector,
  LongWritable,
  ObjectInspector,
  ObjectInspectorConverters,
  ObjectInspectorFactory,
  ObjectInspectorUtils,
  PrimitiveCategory,
  PrimitiveObjectInspector,
  PrimitiveObjectInspectorUtils,
  PrimitiveObjectInspectorFactory as Primitives,
  StringObjectInspector,
  Text,
  TypeInfoFactory,
} from '../index.js';

const { javaStringObjectInspector: javaString, writableIntObjectInspector: writableInt } = Primitives;
const of = (name) => inspectorOf(parseTypeName(name));

test('instanceof tells inspectors by type, also from another copy of the package', async () => {
  vi.resetModules();
  const other = await import('./factories.js');
  const classes = [
    ObjectInspector,
    PrimitiveObjectInspector,
    StringObjectInspector,
    IntObjectInspector,
    ListObjectInspector,
  ];
  const classesOf = (inspector) => classes.filter((Class) => inspector instanceof Class);
  expect(other.inspectorOf).not.toBe(inspectorOf);
  expect(classesOf(other.inspectorOf({ kind: 'string' }))).toEqual(classes.slice(0, 3));
  expect(classesOf(of('array<int>'))).toEqual([ObjectInspector, ListObjectInspector]);
  expect(classesOf({ type: { kind: 'string' } })).toEqual([]);
});

test('a constant inspector is also one of its type', () => {
  const constant = Primitives.getPrimitiveWritableConstantObjectInspector(javaString, new Text('k'));
  expect(constant).toBeInstanceOf(StringObjectInspector);
  expect([constant, javaString].map((inspector) => inspector instanceof ConstantObjectInspector)).toEqual([
    true,
    false,
  ]);
  constant.getWritableConstantValue().set('changed');
  expect(constant.getWritableConstantValue()).toEqual(new Text('k'));
});

test('a primitive inspector reads plain values and Writables alike', () => {
  expect(['a', new Text('a'), null].map((object) => javaString.getPrimitiveJavaObject(object))).toEqual([
    'a',
    'a',
    null,
  ]);
  expect(javaString.getPrimitiveWritableObject('a')).toStrictEqual(new Text('a'));
  expect(() => writableInt.get(null)).toThrow('get() was given NULL');
});

test('factories make inspectors from categories and type infos', () => {
  const decimal = Primitives.getPrimitiveJavaObjectInspector(TypeInfoFactory.getDecimalTypeInfo(9, 2));
  expect([decimal.getTypeName(), decimal.scale(), decimal.preferWritable()]).toEqual(['decimal(9,2)', 2, false]);
  for (const category of Object.values(PrimitiveCategory)) {
    expect(Primitives.getPrimitiveWritableObjectInspector(category).getPrimitiveCategory()).toBe(category);
  }
});

test('lists, maps and structs are read by their inspectors', () => {
  const list = ObjectInspectorFactory.getStandardListObjectInspector(javaString);
  expect([list.getListLength(null), list.getListElement(['a'], 0), list.getListElement(['a'], 1)]).toEqual([
    -1,
    'a',
    null,
  ]);

  const map = of('map<date,int>');
  const entries = new Map([[new DateWritable(new HiveDate(3)), 7]]);
  expect([3, 4].map((day) => map.getMapValueElement(entries, new HiveDate(day)))).toEqual([7, null]);

  const struct = ObjectInspectorFactory.getStandardStructObjectInspector(['Name', 'n'], [javaString, writableInt]);
  expect(struct.getTypeName()).toBe('struct<name:string,n:int>');
  expect(struct.getStructFieldData(['a', 1], struct.getStructFieldRef('N'))).toBe(1);
  expect(struct.toValue({ Name: 'a', n: new IntWritable(1) })).toEqual({ name: 'a', n: 1 });
  expect(() => struct.toValue(['a'])).toThrow('an Array where struct<name:string,n:int> was declared');
});

test('converters cast, into a fresh object each time', () => {
  const converter = ObjectInspectorConverters.getConverter(javaString, writableInt);
  expect(['1', '2', 'x'].map(converter.convert)).toStrictEqual([new IntWritable(1), new IntWritable(2), null]);
  expect(() => ObjectInspectorConverters.getConverter(of('array<int>'), writableInt)).toThrow(
    'Cannot convert array<int> to int.',
  );
});

test('the utils convert, copy and compare', () => {
  const wide = Decimal.of('1234567890123456789012345.5');
  expect(PrimitiveObjectInspectorUtils.getHiveDecimal(new HiveDecimalWritable(wide), of('decimal(30,1)'))).toEqual(
    wide,
  );
  expect(PrimitiveObjectInspectorUtils.getLong(new IntWritable(3), writableInt)).toBe(3n);
  expect(ObjectInspectorUtils.copyToStandardJavaObject([new Text('a')], of('array<string>'))).toEqual(['a']);
  expect(
    ObjectInspectorUtils.compare(new IntWritable(2), writableInt, new LongWritable(10), of('bigint')),
  ).toBeLessThan(0);
});
