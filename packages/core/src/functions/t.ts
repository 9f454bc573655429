// The types of arguments, results and columns. Each names the casts that it needs, so that a bundler can drop the rest.

import { ALL_CASTS } from '../convert/cast.js';
import { type CastRule, type CastRules, canCastBy, keep } from '../convert/cast-rule.js';
import { conformer } from '../convert/conform.js';
import { asDecimalType, implicitCost } from '../convert/implicit.js';
import { importerBy, typeOfValue } from '../convert/infer.js';
import { toBoolean } from '../convert/to/boolean.js';
import { toArray, toMap, toStruct } from '../convert/to/collection.js';
import { toDate } from '../convert/to/date.js';
import { toDecimal } from '../convert/to/decimal.js';
import { toFloating } from '../convert/to/floating.js';
import { toInteger } from '../convert/to/integer.js';
import { toInterval } from '../convert/to/interval.js';
import { toBinary, toText } from '../convert/to/text.js';
import { toTimestamp, toZonedTimestamp } from '../convert/to/timestamp.js';
import * as hive from '../types/hive-type.js';
import { type HiveType, typeName } from '../types/hive-type.js';
import type { HiveDate } from '../values/date.js';
import type { Decimal } from '../values/decimal.js';
import type { IntervalDayTime, IntervalYearMonth } from '../values/interval.js';
import type { Timestamp } from '../values/timestamp.js';
import type { NonNullValue, PrimitiveValue } from '../values/value.js';
import type { ZonedTimestamp } from '../values/zoned-timestamp.js';
import type { Call } from './contract.js';
import {
  type AnySpec,
  type Collections,
  type Handling,
  handlingOf,
  type Shape,
  Spec,
  type Specs,
  type ValueOf,
} from './spec.js';

const COLLECTIONS: Collections = { typeOf: typeOfValue, importer: importerBy };
const EVERYTHING: Handling = { casts: ALL_CASTS, collections: COLLECTIONS, conformer };

function converts(casts: CastRules, actual: HiveType, wanted: HiveType, lenient: boolean): boolean {
  return lenient ? canCastBy(casts, actual, wanted) : implicitCost(actual, wanted) !== undefined;
}

function exactly<T>(type: HiveType, casts: CastRules, more?: Partial<Handling>): Spec<T> {
  return new Spec({
    ...more,
    casts,
    label: typeName(type),
    fixed: type,
    admit: (actual, lenient) => (converts(casts, actual, type, lenient) ? type : undefined),
    produce: () => type,
  });
}

function argument<T>(label: string, handling: Handling, admit: Shape['admit']): Spec<T> {
  const produce = (): never => {
    throw new TypeError(`"${label}" is not one type, so it cannot be a result. Use t.computed.`);
  };
  return new Spec({ ...handling, label, admit, produce });
}

export const boolean = /* @__PURE__ */ exactly<boolean>(hive.BOOLEAN, [toBoolean]);
export const tinyint = /* @__PURE__ */ exactly<number>(hive.TINYINT, [toInteger]);
export const smallint = /* @__PURE__ */ exactly<number>(hive.SMALLINT, [toInteger]);
export const int = /* @__PURE__ */ exactly<number>(hive.INT, [toInteger]);
export const bigint = /* @__PURE__ */ exactly<bigint>(hive.BIGINT, [toInteger]);
export const float = /* @__PURE__ */ exactly<number>(hive.FLOAT, [toFloating]);
export const double = /* @__PURE__ */ exactly<number>(hive.DOUBLE, [toFloating]);
export const string = /* @__PURE__ */ exactly<string>(hive.STRING, [toText]);
export const binary = /* @__PURE__ */ exactly<Uint8Array>(hive.BINARY, [toBinary]);
export const date = /* @__PURE__ */ exactly<HiveDate>(hive.DATE, [toDate]);
export const timestamp = /* @__PURE__ */ exactly<Timestamp>(hive.TIMESTAMP, [toTimestamp]);
export const timestamptz = /* @__PURE__ */ exactly<ZonedTimestamp>(hive.TIMESTAMPTZ, [toZonedTimestamp]);
export const intervalYearMonth = /* @__PURE__ */ exactly<IntervalYearMonth>(hive.INTERVAL_YEAR_MONTH, [toInterval]);
export const intervalDayTime = /* @__PURE__ */ exactly<IntervalDayTime>(hive.INTERVAL_DAY_TIME, [toInterval]);

/** An argument that is a string, a char or a varchar. `t.string` takes numbers and dates too. */
export const text = /* @__PURE__ */ argument<string>('string', { casts: [toText] }, (actual, lenient) =>
  hive.isTextType(actual) || actual.kind === 'void' || (lenient && hive.isPrimitiveType(actual))
    ? hive.STRING
    : undefined,
);

/** An argument of any type, left as it is. It has every cast: `coerce` may want any, and so may a direct call's array. */
export const any = /* @__PURE__ */ argument<NonNullValue>('any', EVERYTHING, keep);

/** The same, except for arrays, maps and structs. */
export const primitive = /* @__PURE__ */ argument<PrimitiveValue>('primitive', { casts: ALL_CASTS }, (actual) =>
  hive.isPrimitiveType(actual) ? actual : undefined,
);

export function char(length: number): Spec<string> {
  return exactly(hive.charType('char', length), [toText]);
}

export function varchar(length: number): Spec<string> {
  return exactly(hive.charType('varchar', length), [toText]);
}

/** Exactly this type. */
export function of<T = NonNullValue>(type: HiveType): Spec<T> {
  return exactly(type, ALL_CASTS, EVERYTHING);
}

/** An argument for which `admit` names a type: its own, or one of those of `targets`, to which it is converted. */
export function matching<T = NonNullValue>(label: string, targets: Specs, admit: Shape['admit']): Spec<T> {
  return argument(label, handlingOf(targets), admit);
}

/** A result whose type depends on the call, whose arguments have been converted by then. */
export function computed<T = NonNullValue>(label: string, produce: (call: Call) => HiveType): Spec<T> {
  return new Spec({ casts: [], conformer, label, admit: () => undefined, produce });
}

/** With no precision: any decimal as an argument, and decimal(38,18) as a result. */
export function decimal(precision?: number, scale = 0): Spec<Decimal> {
  const casts = [toDecimal];
  if (precision !== undefined) return exactly(hive.decimalType(precision, scale), casts);
  return new Spec({
    casts,
    label: 'decimal',
    admit: (actual, lenient) =>
      converts(casts, actual, hive.SYSTEM_DECIMAL, lenient) ? asDecimalType(actual) : undefined,
    produce: () => hive.SYSTEM_DECIMAL,
  });
}

/** An argument of any of these types, left as it is. Another type is converted to the first that takes it. */
export function oneOf<const Choices extends readonly AnySpec[]>(...choices: Choices): Spec<ValueOf<Choices[number]>> {
  return matching(choices.map(({ shape }) => shape.label).join(' | '), choices, (actual, lenient) => {
    const admitted = choices.map(({ shape, options }) => shape.admit(actual, lenient || options.lenient === true));
    return admitted.find((type) => type && implicitCost(actual, type) === 0) ?? admitted.find((type) => type);
  });
}

/** A complex type, made of `parts` by `assemble`; `split` gives an actual type's parts, if it is of the same form. */
function nested<T>(
  label: string,
  cast: CastRule,
  parts: readonly AnySpec[],
  assemble: (types: HiveType[]) => HiveType,
  split: (actual: HiveType) => readonly HiveType[] | false,
): Spec<T> {
  const whole = (types: (HiveType | undefined)[]): HiveType | undefined =>
    types.every((type) => type !== undefined) ? assemble(types) : undefined;
  return new Spec({
    casts: [cast, ...handlingOf(parts).casts],
    collections: COLLECTIONS,
    conformer,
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

export function array<T>(element: Spec<T>): Spec<readonly (T | null)[]> {
  return nested(
    `array<${element.shape.label}>`,
    toArray,
    [element],
    ([type]) => hive.arrayType(type),
    (actual) => actual.kind === 'array' && [actual.element],
  );
}

export function map<K, V>(key: Spec<K>, value: Spec<V>): Spec<ReadonlyMap<K, V | null>> {
  return nested(
    `map<${key.shape.label},${value.shape.label}>`,
    toMap,
    [key, value],
    ([keyType, valueType]) => hive.mapType(keyType, valueType),
    (actual) => actual.kind === 'map' && [actual.key, actual.value],
  );
}

/** As in Hive, an argument's fields are matched by position. */
export function struct<Fields extends Record<string, AnySpec>>(
  fields: Fields,
): Spec<{ readonly [Name in keyof Fields]: ValueOf<Fields[Name]> | null }> {
  const names = Object.keys(fields);
  return nested(
    `struct<${names.map((name) => `${name}:${fields[name].shape.label}`).join(',')}>`,
    toStruct,
    Object.values(fields),
    (types) => hive.structType(types.map((type, i) => ({ name: names[i], type }))),
    (actual) => actual.kind === 'struct' && actual.fields.map((field) => field.type),
  );
}
