import { type HiveType, INTEGER_BITS, type IntegerKind } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Code, Loop } from '../execute/compile/loop.js';
import { compact, type Long } from './long.js';

export type IntegerSymbol = '+' | '-' | '*' | '%' | 'div';

const EXACT: Readonly<Record<IntegerSymbol, (a: bigint, b: bigint) => bigint>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '%': (a, b) => a % b,
  div(a, b) {
    if (b === 0n) throw new SkepError(`${a} DIV 0 divides by zero. To get NULL instead, write a DIV nullif(b, 0).`);
    return a / b;
  },
};

/** Cuts an exact result to its type as Java does, and says so, since a wrapped number looks like any other. */
export function wrapper(what: string, kind: IntegerKind, notice: (message: string) => void): (exact: bigint) => Long {
  const wider = kind === 'bigint' ? 'DECIMAL(38,0)' : 'BIGINT';
  const message = `${what} overflowed ${kind} and wrapped around, as it does in Hive. Cast to ${wider} to avoid that.`;
  return (exact) => {
    const wrapped = BigInt.asIntN(INTEGER_BITS[kind], exact);
    if (wrapped !== exact) notice(message);
    return compact(wrapped);
  };
}

/** Computes with doubles, and again with BigInts only if the result may not be exact or does not fit. */
export function emitIntegerArithmetic(symbol: IntegerSymbol, a: Code, b: Code, type: HiveType, loop: Loop): Code {
  const kind = type.kind as IntegerKind;
  const wrap = wrapper(`"${symbol}"`, kind, (message) => loop.functions.context.notice(message));
  const exactly = `${loop.ref((x: Long, y: Long) => wrap(EXACT[symbol](BigInt(x), BigInt(y))))}(${a}, ${b})`;
  const rough = symbol === 'div' ? `(${a} - ${a} % ${b}) / ${b}` : `${a} ${symbol} ${b}`;
  const guarded = (result: Code): Code => (symbol === '%' ? `${b} == 0 ? null : ${result}` : result);
  if (kind === 'bigint') {
    const result = loop.variable(`typeof ${a} === 'number' && typeof ${b} === 'number' ? ${rough} : Infinity`);
    // Adding zero turns -0 into 0.
    return guarded(`Math.abs(${result}) <= ${Number.MAX_SAFE_INTEGER} ? ${result} + 0 : ${exactly}`);
  }
  const shift = 32 - INTEGER_BITS[kind];
  const result = loop.variable(rough);
  return guarded(`(${result} << ${shift}) >> ${shift} === ${result} ? ${result} | 0 : ${exactly}`);
}
