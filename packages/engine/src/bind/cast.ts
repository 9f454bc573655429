import { type HiveType, typeName } from '@skep/core';
import { SkepError, type Span } from '../errors.js';
import { castAsWritten, isStrictlyRefused } from '../operators/cast.js';
import type { Expression } from '../plan/expression.js';
import type { Environment } from './environment.js';
import { foldedThroughout } from './operator.js';

export function bindCast(value: Expression, type: HiveType, at: Span, environment: Environment): Expression {
  const refusal = `Cannot cast ${typeName(value.type)} to ${typeName(type)}`;
  const converted = castAsWritten(value, type, environment.context);
  if (converted === undefined) throw new SkepError(`${refusal}.`, at);
  if (isStrictlyRefused(value.type, type, environment)) {
    throw new SkepError(
      `${refusal}. Use unix_timestamp or from_unixtime, or SET hive.strict.timestamp.conversion=false.`,
      at,
    );
  }
  return value.kind === 'constant' ? foldedThroughout(converted, environment) : converted;
}
