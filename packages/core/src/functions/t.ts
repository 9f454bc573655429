// The types of arguments, results and columns. None of them brings a value's class or a parser into a bundle.

import { type CastRule, keep } from '../convert/cast-rule.js';
import * as checks from '../convert/checks.js';
import { conformer } from '../convert/conform.js';
import { asDecimalType, commonType, widerType } from '../convert/implicit.js';
import { toText } from '../convert/to/text.js';
import type { CharType, HiveType } from '../types/hive-type.js';
import * as hive from '../types/hive-type.js';
import type { HiveDate } from '../values/date.js';
import type { Decimal } from '../values/decimal.js';
import type { IntervalDayTime, IntervalYearMonth } from '../values/interval.js';
import type { Tag } from '../values/tag.js';
import type { Timestamp } from '../values/timestamp.js';
import type { NonNullValue, PrimitiveValue } from '../values/value.js';
import type { ZonedTimestamp } from '../values/zoned-timestamp.js';
import type { Call } from './contract.js';
import { exactShape } from './shapes/exact.js';
import { arrayShape, mapShape, structShape } from './shapes/nested.js';
import { type Admit, anyShape, argumentOnly, choiceShape, primitivesShape } from './shapes/open.js';
import { type AnySpec, type Shape, Spec, type ValueOf } from './spec.js';

function exactly<T>(type: HiveType, check: checks.Check): Spec<T> {
  return new Spec(exactShape(type, check));
}

function tagged<T>(type: HiveType): Spec<T> {
  return exactly(type, checks.taggedCheck(type.kind as Tag));
}

export const boolean = /* @__PURE__ */ exactly<boolean>(hive.BOOLEAN, checks.checkBoolean);
export const tinyint = /* @__PURE__ */ exactly<number>(hive.TINYINT, checks.checkTinyint);
export const smallint = /* @__PURE__ */ exactly<number>(hive.SMALLINT, checks.checkSmallint);
export const int = /* @__PURE__ */ exactly<number>(hive.INT, checks.checkInt);
export const bigint = /* @__PURE__ */ exactly<bigint>(hive.BIGINT, checks.checkBigint);
export const float = /* @__PURE__ */ exactly<number>(hive.FLOAT, checks.checkFloat);
export const double = /* @__PURE__ */ exactly<number>(hive.DOUBLE, checks.checkDouble);
export const string = /* @__PURE__ */ exactly<string>(hive.STRING, checks.checkString);
export const binary = /* @__PURE__ */ exactly<Uint8Array>(hive.BINARY, checks.checkBinary);
export const date = /* @__PURE__ */ tagged<HiveDate>(hive.DATE);
export const timestamp = /* @__PURE__ */ tagged<Timestamp>(hive.TIMESTAMP);
export const timestamptz = /* @__PURE__ */ tagged<ZonedTimestamp>(hive.TIMESTAMPTZ);
export const intervalYearMonth = /* @__PURE__ */ tagged<IntervalYearMonth>(hive.INTERVAL_YEAR_MONTH);
export const intervalDayTime = /* @__PURE__ */ tagged<IntervalDayTime>(hive.INTERVAL_DAY_TIME);

function textAlone(): Spec<string> {
  const admit: Shape['admit'] = (actual, lenient) =>
    hive.isTextType(actual) || actual.kind === 'void' || (lenient && hive.isPrimitiveType(actual))
      ? hive.STRING
      : undefined;
  return new Spec(argumentOnly({ ...string.shape, admit }));
}

/** An argument that is a string, a char or a varchar. `t.string` takes a query's numbers and dates too. */
export const text = /* @__PURE__ */ textAlone();

/** An argument of any type for which `admit` names one: its own, or one to convert it to. */
export function anyMatching<T = NonNullValue>(label: string, admit: Admit): Spec<T> {
  return new Spec(anyShape(label, admit));
}

/** An argument of any type, left as it is. */
export const any = /* @__PURE__ */ anyMatching('any', keep);

/** The same, except for arrays, maps and structs. */
export const primitive = /* @__PURE__ */ new Spec<PrimitiveValue>(
  /* @__PURE__ */ primitivesShape('primitive', (type) => (hive.isPrimitiveType(type) ? type : undefined), commonType, [
    toText,
  ]),
);

/**
 * A primitive argument for which `admit` names a type: its own, or one to convert it to. A query has every cast for that.
 * A direct call widens to a double or to a type that another of its values has, and otherwise has only `casts`.
 */
export function matching<T = PrimitiveValue>(label: string, admit: Admit, casts: readonly CastRule[] = []): Spec<T> {
  return new Spec(primitivesShape(label, admit, widerType, casts));
}

function limitedText(type: CharType): Spec<string> {
  return exactly(type, checks.charCheck(type));
}

export function char(length: number): Spec<string> {
  return limitedText(hive.charType('char', length));
}

export function varchar(length: number): Spec<string> {
  return limitedText(hive.charType('varchar', length));
}

function shapeOf(type: HiveType): Shape {
  if (type.kind === 'array') return arrayShape(shapeOf(type.element));
  if (type.kind === 'map') return mapShape(shapeOf(type.key), shapeOf(type.value));
  if (type.kind !== 'struct') return exactShape(type, checks.primitiveCheck(type));
  return structShape(
    type.fields.map(({ name }) => name),
    type.fields.map((field) => shapeOf(field.type)),
  );
}

/** Exactly this type. */
export function of<T = NonNullValue>(type: HiveType): Spec<T> {
  return new Spec(shapeOf(type));
}

/** A result whose type depends on the call, whose arguments have been converted by then. */
export function computed<T = NonNullValue>(label: string, produce: (call: Call) => HiveType): Spec<T> {
  const refuse = (): undefined => undefined;
  return new Spec({ label, admit: refuse, fit: refuse, conformer: (type) => conformer(type), produce });
}

/** With no precision: any decimal as an argument, and decimal(38,18) as a result. */
export function decimal(precision?: number, scale = 0): Spec<Decimal> {
  if (precision !== undefined) {
    const type = hive.decimalType(precision, scale);
    return exactly(type, checks.decimalCheck(type));
  }
  const admit: Admit = (type) => (type.kind === 'decimal' || type.kind === 'void' ? asDecimalType(type) : undefined);
  return new Spec({
    ...matching('decimal', admit).shape,
    admit: (actual, lenient, cost) =>
      cost(actual, hive.SYSTEM_DECIMAL, lenient) === undefined ? undefined : asDecimalType(actual),
    produce: () => hive.SYSTEM_DECIMAL,
  });
}

/** An argument of any of these types, left as it is. Another type is converted to the first that takes it. */
export function oneOf<const Choices extends readonly AnySpec[]>(...choices: Choices): Spec<ValueOf<Choices[number]>> {
  return new Spec(choiceShape(choices));
}

export function array<T>(element: Spec<T>): Spec<readonly (T | null)[]> {
  return new Spec(arrayShape(element.shape));
}

export function map<K, V>(key: Spec<K>, value: Spec<V>): Spec<ReadonlyMap<K, V | null>> {
  return new Spec(mapShape(key.shape, value.shape));
}

/** As in Hive, a query's argument has its fields matched by position. A direct call's has them matched by name. */
export function struct<Fields extends Record<string, AnySpec>>(
  fields: Fields,
): Spec<{ readonly [Name in keyof Fields]: ValueOf<Fields[Name]> | null }> {
  return new Spec(
    structShape(
      Object.keys(fields),
      Object.values(fields).map(({ shape }) => shape),
    ),
  );
}
