import { canCast, type HiveType, isNumericType, typeName } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import { castTo } from '../operators/cast.js';
import type { Expression } from '../plan/expression.js';
import { settingIsOn } from './context.js';
import type { Environment } from './environment.js';

function isStrictlyRefused(from: HiveType, to: HiveType): boolean {
  const isTime = (type: HiveType): boolean => type.kind === 'date' || type.kind === 'timestamp';
  return (isNumericType(from) && isTime(to)) || (isTime(from) && (isNumericType(to) || to.kind === 'boolean'));
}

export function bindCast(value: Expression, type: HiveType, at: Span, environment: Environment): Expression {
  const refusal = `Cannot cast ${typeName(value.type)} to ${typeName(type)}`;
  if (!canCast(value.type, type)) throw new SkepError(`${refusal}.`, at);
  if (isStrictlyRefused(value.type, type) && settingIsOn(environment, 'hive.strict.timestamp.conversion', true)) {
    throw new SkepError(
      `${refusal}. Use unix_timestamp or from_unixtime, or SET hive.strict.timestamp.conversion=false.`,
      at,
    );
  }
  return castTo(value, type, environment.context);
}
