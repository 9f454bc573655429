import {
  arrayType,
  type CharType,
  type DecimalType,
  DOUBLE,
  decimalType,
  type HiveType,
  isIntegerType,
  isIntervalType,
  isNumericType,
  isTemporalType,
  isTextType,
  MAX_DECIMAL_PRECISION,
  mapType,
  STRING,
  SYSTEM_DECIMAL,
  sameType,
  structType,
  VOID,
} from '../types/hive-type.js';
import type { Value } from '../values/value.js';

type Kind = HiveType['kind'];

/** Each converts implicitly to those after it. */
const NUMERIC_ORDER: readonly Kind[] = ['tinyint', 'smallint', 'int', 'bigint', 'decimal', 'float', 'double'];
const TEMPORAL_ORDER: readonly Kind[] = ['date', 'timestamp', 'timestamptz'];
const INTEGER_DIGITS: Partial<Record<Kind, number>> = { void: 1, tinyint: 3, smallint: 5, int: 10, bigint: 19 };

/** The decimal type that a value takes on when it meets a decimal. */
export function asDecimalType(type: HiveType): DecimalType {
  if (type.kind === 'decimal') return type;
  const digits = INTEGER_DIGITS[type.kind];
  return digits === undefined ? SYSTEM_DECIMAL : decimalType(digits, 0);
}

/** The same for an operand of arithmetic, where an integer constant has just the digits that it is written with. */
export function operandDecimalType(type: HiveType, constant: Value | undefined): DecimalType {
  if (constant === undefined || constant === null || !isIntegerType(type)) return asDecimalType(type);
  return decimalType(String(constant).replace('-', '').length, 0);
}

function stepsIn(order: readonly Kind[], from: HiveType, to: HiveType): number | undefined {
  const [start, end] = [order.indexOf(from.kind), order.indexOf(to.kind)];
  return start >= 0 && end >= start ? end - start : undefined;
}

/** How many steps wider one number or time is than another; undefined if it is not. */
function widening(from: HiveType, to: HiveType): number | undefined {
  return from.kind === to.kind ? 0 : (stepsIn(NUMERIC_ORDER, from, to) ?? stepsIn(TEMPORAL_ORDER, from, to));
}

function total(costs: readonly (number | undefined)[]): number | undefined {
  return costs.every((cost) => cost !== undefined) ? costs.reduce((sum, cost) => sum + cost, 0) : undefined;
}

/** How far-fetched it is to pass a `from` where a `to` is wanted: 0 for the same kind, undefined if it needs a CAST. */
export function implicitCost(from: HiveType, to: HiveType): number | undefined {
  if (from.kind === 'void') return 0;
  if (from.kind === 'array' && to.kind === 'array') return implicitCost(from.element, to.element);
  if (from.kind === 'map' && to.kind === 'map') {
    return total([implicitCost(from.key, to.key), implicitCost(from.value, to.value)]);
  }
  if (from.kind === 'struct' && to.kind === 'struct') {
    if (from.fields.length !== to.fields.length) return undefined;
    return total(from.fields.map((field, i) => implicitCost(field.type, to.fields[i].type)));
  }
  if (from.kind === to.kind) return 0;
  if (isTextType(from)) {
    if (isTextType(to)) return 1;
    if (to.kind === 'double') return 10;
    return to.kind === 'decimal' || isTemporalType(to) ? 11 : undefined;
  }
  if (isTextType(to)) return isNumericType(from) || isTemporalType(from) ? 20 : undefined;
  return widening(from, to);
}

function commonDecimal(a: DecimalType, b: DecimalType): DecimalType {
  const whole = Math.max(a.precision - a.scale, b.precision - b.scale);
  const scale = Math.min(Math.max(a.scale, b.scale), MAX_DECIMAL_PRECISION - whole);
  return decimalType(whole + scale, scale);
}

function commonText(a: HiveType, b: HiveType): HiveType {
  if (a.kind !== b.kind) return STRING;
  return (a as CharType).length > (b as CharType).length ? a : b;
}

export function widens(from: HiveType, to: HiveType): boolean {
  return widening(from, to) !== undefined;
}

/** Of two primitive types, the one that the other widens to. */
export function widerType(a: HiveType, b: HiveType): HiveType | undefined {
  const wider = widens(a, b) ? b : widens(b, a) ? a : undefined;
  return wider?.kind === 'decimal' ? commonDecimal(asDecimalType(a), asDecimalType(b)) : wider;
}

export type Unify = (a: HiveType, b: HiveType) => HiveType | undefined;

/** What all of Hive's rules for two types share; `mixed` decides between a text and a number or a time. */
function unify(a: HiveType, b: HiveType, mixed: (other: HiveType) => HiveType | undefined): HiveType | undefined {
  if (b.kind === 'void' || sameType(a, b)) return a;
  if (a.kind === 'void') return b;
  const parts: Unify = (x, y) => unify(x, y, mixed);
  if (a.kind === 'array' && b.kind === 'array') {
    const element = parts(a.element, b.element);
    return element && arrayType(element);
  }
  if (a.kind === 'map' && b.kind === 'map') {
    const [key, value] = [parts(a.key, b.key), parts(a.value, b.value)];
    return key && value && mapType(key, value);
  }
  if (a.kind === 'struct' && b.kind === 'struct') {
    if (a.fields.length !== b.fields.length) return undefined;
    const types = a.fields.map((field, i) => parts(field.type, b.fields[i].type));
    if (!types.every((type) => type !== undefined)) return undefined;
    return structType(types.map((type, i) => ({ name: a.fields[i].name, type })));
  }
  if (isTextType(a)) return isTextType(b) ? commonText(a, b) : mixed(b);
  if (isTextType(b)) return mixed(a);
  return widerType(a, b);
}

/** The type that can hold both, as for the branches of a CASE or the items of an array. */
export function commonType(a: HiveType, b: HiveType): HiveType | undefined {
  return unify(a, b, (other) =>
    isNumericType(other) || isTemporalType(other) || other.kind === 'boolean' ? STRING : undefined,
  );
}

/** The type in which two values are compared: a text against a number is a number, and against a time, a time. */
export function comparisonType(a: HiveType, b: HiveType): HiveType | undefined {
  return unify(a, b, (other) => {
    if (isNumericType(other)) return DOUBLE;
    return isTemporalType(other) || isIntervalType(other) ? other : undefined;
  });
}

/** Folds `commonType`, or another such rule, over any number of types. None at all gives void. */
export function commonTypeOfAll(types: readonly HiveType[], rule: Unify = commonType): HiveType | undefined {
  return types.reduce<HiveType | undefined>((common, type) => common && rule(common, type), VOID);
}
