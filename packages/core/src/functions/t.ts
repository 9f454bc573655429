import { canCast } from '../convert/cast.js';
import { asDecimalType, implicitCost } from '../convert/implicit.js';
import * as hive from '../types/hive-type.js';
import { type HiveType, typeName } from '../types/hive-type.js';
import type { HiveDate } from '../values/date.js';
import type { Decimal } from '../values/decimal.js';
import type { IntervalDayTime, IntervalYearMonth } from '../values/interval.js';
import type { Timestamp } from '../values/timestamp.js';
import type { NonNullValue, PrimitiveValue } from '../values/value.js';
import type { ZonedTimestamp } from '../values/zoned-timestamp.js';
import type { Call } from './contract.js';
import { type AnySpec, type Shape, Spec, type ValueOf } from './spec.js';

function converts(actual: HiveType, wanted: HiveType, lenient: boolean): boolean {
  return lenient ? canCast(actual, wanted) : implicitCost(actual, wanted) !== undefined;
}

/** Exactly this type. */
function of<T = NonNullValue>(type: HiveType): Spec<T> {
  return new Spec({
    label: typeName(type),
    fixed: type,
    admit: (actual, lenient) => (converts(actual, type, lenient) ? type : undefined),
    produce: () => type,
  });
}

/** An argument of any type for which `admit` names a type to convert it to. */
function matching<T = NonNullValue>(label: string, admit: Shape['admit']): Spec<T> {
  const produce = (): never => {
    throw new TypeError(`"${label}" is not one type, so it cannot be a result. Use t.computed.`);
  };
  return new Spec({ label, admit, produce });
}

/** A result whose type depends on the call, whose arguments have been converted by then. */
function computed<T = NonNullValue>(label: string, produce: (call: Call) => HiveType): Spec<T> {
  return new Spec({ label, admit: () => undefined, produce });
}

/** With no precision: any decimal as an argument, and decimal(38,18) as a result. */
function decimal(precision?: number, scale = 0): Spec<Decimal> {
  if (precision !== undefined) return of(hive.decimalType(precision, scale));
  return new Spec({
    label: 'decimal',
    admit: (actual, lenient) => (converts(actual, hive.SYSTEM_DECIMAL, lenient) ? asDecimalType(actual) : undefined),
    produce: () => hive.SYSTEM_DECIMAL,
  });
}

/** An argument of any of these types, left as it is. Another type is converted to the first that takes it. */
function oneOf<const Choices extends readonly AnySpec[]>(...choices: Choices): Spec<ValueOf<Choices[number]>> {
  return matching(choices.map(({ shape }) => shape.label).join(' | '), (actual, lenient) => {
    const admitted = choices.map(({ shape, options }) => shape.admit(actual, lenient || options.lenient === true));
    return admitted.find((type) => type && implicitCost(actual, type) === 0) ?? admitted.find((type) => type);
  });
}

/** A complex type, made of `parts` by `assemble`; `split` gives an actual type's parts, if it is of the same form. */
function nested<T>(
  label: string,
  parts: readonly AnySpec[],
  assemble: (types: HiveType[]) => HiveType,
  split: (actual: HiveType) => readonly HiveType[] | false,
): Spec<T> {
  const whole = (types: (HiveType | undefined)[]): HiveType | undefined =>
    types.every((type) => type !== undefined) ? assemble(types) : undefined;
  return new Spec({
    label,
    fixed: whole(parts.map(({ shape }) => shape.fixed)),
    admit(actual, lenient) {
      const actualParts = actual.kind === 'void' ? parts.map(() => actual) : split(actual);
      if (!actualParts || actualParts.length !== parts.length) return undefined;
      return whole(parts.map(({ shape }, i) => shape.admit(actualParts[i], lenient)));
    },
    produce: (call) => assemble(parts.map(({ shape }) => shape.produce(call))),
  });
}

function array<T>(element: Spec<T>): Spec<readonly (T | null)[]> {
  return nested(
    `array<${element.shape.label}>`,
    [element],
    ([type]) => hive.arrayType(type),
    (actual) => actual.kind === 'array' && [actual.element],
  );
}

function map<K, V>(key: Spec<K>, value: Spec<V>): Spec<ReadonlyMap<K, V | null>> {
  return nested(
    `map<${key.shape.label},${value.shape.label}>`,
    [key, value],
    ([keyType, valueType]) => hive.mapType(keyType, valueType),
    (actual) => actual.kind === 'map' && [actual.key, actual.value],
  );
}

/** As in Hive, an argument's fields are matched by position. */
function struct<Fields extends Record<string, AnySpec>>(
  fields: Fields,
): Spec<{ readonly [Name in keyof Fields]: ValueOf<Fields[Name]> | null }> {
  const names = Object.keys(fields);
  return nested(
    `struct<${names.map((name) => `${name}:${fields[name].shape.label}`).join(',')}>`,
    Object.values(fields),
    (types) => hive.structType(types.map((type, i) => ({ name: names[i], type }))),
    (actual) => actual.kind === 'struct' && actual.fields.map((field) => field.type),
  );
}

/** The types of arguments, results and columns. */
export const t = {
  boolean: of<boolean>(hive.BOOLEAN),
  tinyint: of<number>(hive.TINYINT),
  smallint: of<number>(hive.SMALLINT),
  int: of<number>(hive.INT),
  bigint: of<bigint>(hive.BIGINT),
  float: of<number>(hive.FLOAT),
  double: of<number>(hive.DOUBLE),
  string: of<string>(hive.STRING),
  binary: of<Uint8Array>(hive.BINARY),
  date: of<HiveDate>(hive.DATE),
  timestamp: of<Timestamp>(hive.TIMESTAMP),
  timestamptz: of<ZonedTimestamp>(hive.TIMESTAMPTZ),
  intervalYearMonth: of<IntervalYearMonth>(hive.INTERVAL_YEAR_MONTH),
  intervalDayTime: of<IntervalDayTime>(hive.INTERVAL_DAY_TIME),
  char: (length: number): Spec<string> => of(hive.charType('char', length)),
  varchar: (length: number): Spec<string> => of(hive.charType('varchar', length)),
  /** An argument that is a string, a char or a varchar. `t.string` takes numbers and dates too. */
  text: matching<string>('string', (actual, lenient) =>
    hive.isTextType(actual) || actual.kind === 'void' || (lenient && canCast(actual, hive.STRING))
      ? hive.STRING
      : undefined,
  ),
  /** An argument of any type, left as it is. */
  any: matching('any', (actual) => actual),
  /** The same, except for arrays, maps and structs. */
  primitive: matching<PrimitiveValue>('primitive', (actual) => (hive.isPrimitiveType(actual) ? actual : undefined)),
  decimal,
  array,
  map,
  struct,
  oneOf,
  of,
  matching,
  computed,
} as const;
