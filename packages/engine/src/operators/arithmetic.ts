import {
  BIGINT,
  commonType,
  type DecimalType,
  DOUBLE,
  decimalType,
  type HiveType,
  isFloatingType,
  isIntegerType,
  isIntervalType,
  isNumericType,
  isTextType,
  MAX_DECIMAL_PRECISION,
  operandDecimalType,
} from '@skep/core';
import type { Code, Loop } from '../execute/compile/loop.js';
import { type Expression, type Operation, operation } from '../plan/expression.js';
import { castTo } from './cast.js';
import { emitIntegerArithmetic, type IntegerSymbol } from './integer-arithmetic.js';
import { BINARY, type Operator, type Site, UNARY, wrongTypes } from './operator.js';
import { bindTimeArithmetic } from './time-arithmetic.js';

type Sign = '+' | '-' | '*' | '/' | '%';

/** Digits after the point that a result keeps, however many it needs before it. */
const MIN_ADJUSTED_SCALE = 6;

function bounded(whole: number, scale: number): DecimalType {
  if (whole + scale <= MAX_DECIMAL_PRECISION) return decimalType(Math.max(1, whole + scale), scale);
  return decimalType(
    MAX_DECIMAL_PRECISION,
    Math.max(MAX_DECIMAL_PRECISION - whole, Math.min(scale, MIN_ADJUSTED_SCALE)),
  );
}

function decimalResult(symbol: Sign, a: DecimalType, b: DecimalType): DecimalType {
  const [wholeA, wholeB] = [a.precision - a.scale, b.precision - b.scale];
  switch (symbol) {
    case '+':
    case '-':
      return bounded(Math.max(wholeA, wholeB) + 1, Math.max(a.scale, b.scale));
    case '*':
      return bounded(wholeA + wholeB + 1, a.scale + b.scale);
    case '/':
      return bounded(wholeA + b.scale, Math.max(MIN_ADJUSTED_SCALE, a.scale + b.precision + 1));
    case '%':
      return bounded(Math.min(wholeA, wholeB), Math.max(a.scale, b.scale));
  }
}

/** A text counts as a double. */
function numericTypes(args: readonly Expression[], site: Site): HiveType[] {
  const types = args.map(({ type }) => (isTextType(type) ? DOUBLE : type));
  if (!types.every((type) => isNumericType(type) || type.kind === 'void')) throw wrongTypes(args, site);
  return types;
}

function bindArithmetic(symbol: Sign, args: readonly Expression[], site: Site): Expression {
  const { context } = site.environment;
  const [left, right] = numericTypes(args, site);
  // Hive counts a bare NULL as inexact.
  const inexact = left.kind === 'void' ? right.kind === 'decimal' : right.kind === 'void' && left.kind === 'decimal';
  const common = inexact ? DOUBLE : (commonType(left, right) as HiveType);
  if (common.kind === 'decimal') {
    const types = args.map((arg) => operandDecimalType(arg.type, arg.kind === 'constant' ? arg.value : undefined));
    const operands = args.map((arg, i) => castTo(arg, types[i], context));
    return operation(symbol, operands, decimalResult(symbol, types[0], types[1]));
  }
  const type = symbol === '/' ? DOUBLE : common;
  return operation(
    symbol,
    args.map((arg) => castTo(arg, type, context)),
    type,
  );
}

const DECIMAL_METHODS = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide', '%': 'remainder' } as const;

function computeArithmetic(symbol: Sign, [a, b]: readonly Code[], { type }: Operation, loop: Loop): Code {
  if (type.kind === 'decimal') {
    return `${a}.${DECIMAL_METHODS[symbol]}(${b}, ${type.scale})?.fit(${type.precision}, ${type.scale}) ?? null`;
  }
  if (!isFloatingType(type)) return emitIntegerArithmetic(symbol as IntegerSymbol, a, b, type, loop);
  const result = type.kind === 'float' ? `Math.fround(${a} ${symbol} ${b})` : `${a} ${symbol} ${b}`;
  return symbol === '/' || symbol === '%' ? `${b} === 0 ? null : ${result}` : result;
}

function arithmetic(symbol: Sign, summary: string, aliases?: readonly string[]): Operator {
  return {
    name: symbol,
    aliases,
    usage: `a ${symbol} b`,
    summary,
    arity: BINARY,
    bind: (args, site) => bindTimeArithmetic(symbol, args, site) ?? bindArithmetic(symbol, args, site),
    compute: (args, node, loop) => computeArithmetic(symbol, args, node, loop),
  };
}

function signedType(args: readonly Expression[], site: Site): HiveType {
  return isIntervalType(args[0].type) ? args[0].type : numericTypes(args, site)[0];
}

export const arithmeticOperators: readonly Operator[] = [
  arithmetic('+', 'The sum of two numbers, or a time moved on by an interval.'),
  arithmetic('-', 'The difference of two numbers or times, or a time moved back by an interval.'),
  arithmetic('*', 'The product of two numbers.'),
  arithmetic('/', 'The quotient, as a double or a decimal; NULL when b is zero.'),
  arithmetic('%', 'The remainder, with the sign of a; NULL when b is zero.', ['mod']),
  {
    name: 'div',
    usage: 'a DIV b',
    summary: 'The whole part of the quotient of two integers; an error when b is zero.',
    arity: BINARY,
    bind(args, site) {
      if (!args.every(({ type }) => isIntegerType(type) || type.kind === 'void')) throw wrongTypes(args, site);
      return operation(
        'div',
        args.map((arg) => castTo(arg, BIGINT, site.environment.context)),
        BIGINT,
      );
    },
    compute: ([a, b], { type }, loop) => emitIntegerArithmetic('div', a, b, type, loop),
  },
  {
    name: 'positive',
    usage: '+a',
    summary: 'The value itself.',
    arity: UNARY,
    bind(args, site) {
      // Hive checks the operand and then drops the sign, so a text stays a text.
      signedType(args, site);
      return args[0];
    },
  },
  {
    name: 'negative',
    usage: '-a',
    summary: 'The number or interval with its sign changed.',
    arity: UNARY,
    bind(args, site) {
      const operand = castTo(args[0], signedType(args, site), site.environment.context);
      return operation('negative', [operand], operand.type);
    },
    compute([value], { type }, loop) {
      if (isIntegerType(type)) return emitIntegerArithmetic('-', '0', value, type, loop);
      return isFloatingType(type) ? `-${value}` : `${value}.negate()`;
    },
  },
];
