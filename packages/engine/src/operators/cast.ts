import { type CastContext, caster, type HiveType, isIntegerType, keep, nonNullCaster, sameType } from '@skep/core';
import { constant, type Expression, operation } from '../plan/expression.js';
import type { Operator } from './operator.js';

/** The expression as another type, to which it must be castable. */
export function castTo(value: Expression, type: HiveType, context: CastContext): Expression {
  if (sameType(value.type, type)) return value;
  if (value.kind === 'constant') return constant(caster(value.type, type, context)?.(value.value) ?? null, type);
  return operation('cast', [value], type);
}

export const cast: Operator = {
  name: 'cast',
  compute([value], { args: [{ type: from }], type: to }, loop) {
    if (to.kind === 'bigint' && isIntegerType(from)) return value;
    if (from.kind === 'bigint' && to.kind === 'double') return `Number(${value})`;
    const convert = nonNullCaster(from, to, loop.functions.context);
    if (convert === keep) return value;
    return `${loop.ref(convert)}(${from.kind === 'bigint' ? `BigInt(${value})` : value})`;
  },
};
