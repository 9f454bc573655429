import {
  arrayType,
  charType,
  Decimal,
  decimalType,
  fitText,
  HiveDate,
  type HiveType,
  INTEGER_BITS,
  IntervalDayTime,
  IntervalYearMonth,
  mapMaker,
  mapType,
  structMaker,
  structType,
  Timestamp,
  type Value,
  ZonedTimestamp,
} from '@skep/core';
import fc from 'fast-check';
import { context } from './files.js';

const KINDS =
  'void boolean tinyint smallint int bigint float double string string string binary date timestamp timestamptz interval_year_month interval_day_time';
const AWKWARD = [
  '\\',
  'N',
  '\\N',
  '\\e',
  'e',
  'n',
  '\n',
  '\r',
  '\t',
  '"',
  ',',
  '|',
  ':',
  ' ',
  '\x01',
  '\x02',
  '\x03',
  '\x04',
  '\x05',
  '\0',
  '\ufeff',
  '\ufffd',
  '巴',
  '😀',
];
/** When clocks in Los Angeles went back, so that an hour happened twice. */
const CLOCK_CHANGE = 1_699_174_800;

export const anyText = fc.oneof(
  { weight: 3, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 }) },
  fc.string({ unit: 'binary' }),
);

const primitiveType: fc.Arbitrary<HiveType> = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...KINDS.split(' ').map((kind) => ({ kind }) as HiveType)) },
  fc.tuple(fc.integer({ min: 1, max: 38 }), fc.nat(38)).map(([p, s]) => decimalType(p, s % (p + 1))),
  fc.tuple(fc.constantFrom('char', 'varchar'), fc.integer({ min: 1, max: 5 })).map(([kind, n]) => charType(kind, n)),
);

export function anyType(depth = 3): fc.Arbitrary<HiveType> {
  if (depth === 0) return primitiveType;
  const inner = anyType(depth - 1);
  const names = ['a', '__proto__', 'x.y'];
  return fc.oneof(
    { weight: 2, arbitrary: primitiveType },
    inner.map(arrayType),
    fc.tuple(primitiveType, inner).map(([key, value]) => mapType(key, value)),
    fc
      .array(inner, { minLength: 1, maxLength: 3 })
      .map((types) => structType(types.map((type, i) => ({ name: names[i], type })))),
  );
}

const nanos = fc.nat(999_999_999);
const timestamp = fc
  .tuple(
    fc.oneof(
      fc.integer(),
      fc.integer({ min: CLOCK_CHANGE - 3600, max: CLOCK_CHANGE + 3600 }),
      fc.integer().map((n) => n * 997),
    ),
    nanos,
  )
  .map(([seconds, fraction]) => new Timestamp(seconds, fraction));

function nonNull(type: HiveType, nullKeys: boolean): fc.Arbitrary<Value> {
  switch (type.kind) {
    case 'void':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'tinyint':
    case 'smallint':
    case 'int':
      return fc.integer().map((n) => (n << (32 - INTEGER_BITS[type.kind])) >> (32 - INTEGER_BITS[type.kind]));
    case 'bigint':
      return fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
    case 'float':
      return fc.oneof(fc.float(), fc.constantFrom(0, -0, Number.NaN));
    case 'double':
      return fc.oneof(fc.double(), fc.constantFrom(0, -0, Infinity));
    case 'decimal':
      return fc
        .bigInt(1n - 10n ** BigInt(type.precision), 10n ** BigInt(type.precision) - 1n)
        .map((n) => new Decimal(n, type.scale));
    case 'string':
      return anyText;
    case 'char':
    case 'varchar':
      return anyText.map((text) => fitText(text, type));
    case 'binary':
      return fc.uint8Array();
    case 'date':
      return fc.oneof(fc.integer({ min: -800_000, max: 3_000_000 }), fc.integer()).map((day) => new HiveDate(day));
    case 'timestamp':
      return timestamp;
    case 'timestamptz':
      return timestamp.map((instant) => new ZonedTimestamp(instant, context.timeZone));
    case 'interval_year_month':
      return fc.integer().map((months) => new IntervalYearMonth(months));
    case 'interval_day_time':
      return fc.tuple(fc.integer(), nanos).map(([seconds, fraction]) => new IntervalDayTime(seconds, fraction));
    case 'array':
      return fc.array(anyValue(type.element, nullKeys), { maxLength: 3 });
    case 'map':
      return fc
        .array(fc.tuple(anyValue(type.key, nullKeys), anyValue(type.value, nullKeys)), { maxLength: 3 })
        .map((entries) => mapMaker(type.key)(entries.filter(([key]) => nullKeys || key !== null)));
    case 'struct':
      return fc
        .tuple(...type.fields.map((field) => anyValue(field.type, nullKeys)))
        .map(structMaker(type.fields.map((field) => field.name)));
  }
}

function anyValue(type: HiveType, nullKeys: boolean): fc.Arbitrary<Value> {
  return fc.option(nonNull(type, nullKeys), { freq: 4 });
}

export function anyTable({ nullKeys = false, depth = 3 } = {}) {
  return fc.array(anyType(depth), { minLength: 1, maxLength: 3 }).chain((types) =>
    fc.record({
      columns: fc.constant(types.map((type, i) => ({ name: `c${i}`, type }))),
      rows: fc.array(fc.tuple(...types.map((type) => anyValue(type, nullKeys))), { maxLength: 12 }),
    }),
  );
}
