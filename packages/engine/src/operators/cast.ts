import {
  BIGINT,
  type CastContext,
  canCast,
  caster,
  formatter,
  type HiveType,
  isFloatingType,
  isIntegerType,
  isNumericType,
  isPrimitiveType,
  keep,
  nonNullCaster,
  sameType,
  TIMESTAMP,
  TimeZone,
} from '@skep/core';
import { settingIsOn } from '../bind/context.js';
import type { Environment } from '../bind/environment.js';
import { constant, type Expression, operation } from '../plan/expression.js';
import type { Operator } from './operator.js';

/** The expression as another type, to which it must be castable. */
export function castTo(value: Expression, type: HiveType, context: CastContext): Expression {
  if (sameType(value.type, type)) return value;
  if (value.kind === 'constant') return constant(caster(value.type, type, context)?.(value.value) ?? null, type);
  return operation('cast', [value], type);
}

function countsSeconds(type: HiveType): boolean {
  return type.kind === 'boolean' || isIntegerType(type) || isFloatingType(type);
}

/** Whether `hive.strict.timestamp.conversion` forbids taking a time for a number or a boolean, or a number for a time. */
export function isStrictlyRefused(from: HiveType, to: HiveType, environment: Environment): boolean {
  const isTime = (type: HiveType): boolean => type.kind === 'date' || type.kind === 'timestamp';
  const mixes = (isNumericType(from) && isTime(to)) || (isTime(from) && countsSeconds(to));
  return mixes && settingIsOn(environment, 'hive.strict.timestamp.conversion', true);
}

/** A written CAST, which does a little more than an implicit one. Undefined if Hive has no such cast. */
export function castAsWritten(value: Expression, type: HiveType, context: CastContext): Expression | undefined {
  if (!isPrimitiveType(value.type) && type.kind === 'string') return operation('printed', [value], type);
  if (!canCast(value.type, type)) return undefined;
  if (value.type.kind !== 'timestamp' || !countsSeconds(type)) return castTo(value, type, context);
  // It counts whole seconds, and takes the session's zone into account.
  const instant = operation('to_instant', [value], TIMESTAMP);
  return castTo(isFloatingType(type) ? castTo(instant, BIGINT, context) : instant, type, context);
}

const HOLD_ANY_INT: readonly HiveType['kind'][] = ['int', 'bigint', 'double'];

const cast: Operator = {
  name: 'cast',
  compute([value], { args: [{ type: from }], type: to }, loop) {
    if (to.kind === 'bigint' && isIntegerType(from)) return value;
    if (from.kind === 'bigint' && to.kind === 'double') return `Number(${value})`;
    const convert = nonNullCaster(from, to, loop.functions.context);
    if (convert === keep) return value;
    return `${loop.ref(convert)}(${from.kind === 'bigint' ? `BigInt(${value})` : value})`;
  },
  shortcut({ args: [value], type: to }, loop) {
    const digits = HOLD_ANY_INT.includes(to.kind) ? loop.inPlace(value)?.digits : undefined;
    if (digits === undefined) return undefined;
    return loop.shared(`${digits} as ${to.kind}`, () => {
      const [number, convert] = [loop.variable(digits), loop.ref(caster(value.type, to, loop.functions.context))];
      loop.block(`if (${number} < 0)`, () => loop.line(`${number} = ${convert}(${loop.value(value)});`));
      return number;
    });
  },
};

export const castOperators: readonly Operator[] = [
  cast,
  { name: 'printed', compute: ([value], { args }, loop) => `${loop.ref(formatter(args[0].type))}(${value})` },
  {
    name: 'to_instant',
    compute: ([time], _, loop) => `${loop.ref(TimeZone.of(loop.functions.context.timeZone))}.toInstant(${time})`,
  },
];
