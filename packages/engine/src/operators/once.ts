import { type ColumnReference, type Expression, newColumn, operation, reference } from '../plan/expression.js';
import { isVolatile } from '../plan/expression-tools.js';
import type { Operator } from './operator.js';

/** Lets `use` mention a value several times, while one such as `rand()` is still evaluated just once. */
export function once(value: Expression, use: (value: Expression) => Expression): Expression {
  if (!isVolatile(value)) return use(value);
  const local = reference(newColumn('_value', value.type));
  const body = use(local);
  return operation('let', [local, value, body], body.type);
}

export const letOperator: Operator = {
  name: 'let',
  emit({ args: [local, value, body] }, loop) {
    loop.define(local as ColumnReference, loop.value(value));
    return loop.value(body);
  },
};
