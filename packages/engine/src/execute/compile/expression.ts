import { typeName } from '@skep/core';
import { findOperator } from '../../operators/index.js';
import { compact } from '../../operators/long.js';
import type { Constant, Expression, Operation } from '../../plan/expression.js';
import { fingerprint, isVolatile } from '../../plan/expression-tools.js';
import type { Functions } from '../runtime.js';
import { emitCall } from './call.js';
import { emitFusedCall, emitInPlaceCall } from './fused-call.js';
import { type Code, Loop } from './loop.js';
import { unlessNull } from './nulls.js';

function emitConstant({ value }: Constant, loop: Loop): Code {
  const plain = typeof value === 'bigint' ? compact(value) : value;
  if (plain === null || typeof plain === 'boolean') return String(plain);
  if (typeof plain === 'number') return `(${Object.is(plain, -0) ? '-0' : plain})`;
  return loop.ref(plain);
}

function emitOperation(node: Operation, loop: Loop): Code {
  const operator = findOperator(node.name);
  const quick = operator?.shortcut?.(node, loop);
  if (quick !== undefined) return quick;
  if (operator?.compute !== undefined) {
    const { compute } = operator;
    const args = loop.values(node.args);
    const key = `${node.name}(${args})${[node, ...node.args.slice(0, 2)].map(({ type }) => typeName(type))}`;
    return loop.shared(key, () => unlessNull(node.args, args, loop, () => compute(args, node, loop)));
  }
  if (operator?.emit === undefined) throw new Error(`The plan has an unknown operation ${node.name}.`);
  const { emit } = operator;
  return isVolatile(node) ? emit(node, loop) : loop.shared(fingerprint(node), () => emit(node, loop));
}

function emitExpression(expression: Expression, loop: Loop): Code {
  switch (expression.kind) {
    case 'column':
      return loop.column(expression);
    case 'constant':
      return emitConstant(expression, loop);
    case 'operation':
      return emitOperation(expression, loop);
    case 'call':
      return emitFusedCall(expression, loop) ?? emitCall(expression, loop);
  }
}

export function newLoop(functions: Functions): Loop {
  return new Loop(functions, { value: emitExpression, inPlace: emitInPlaceCall });
}
