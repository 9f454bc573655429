import { BOOLEAN, comparator, type HiveType, isFloatingType, isIntegerType, isTextType } from '@skep/core';
import type { Code, Loop } from '../execute/compile/loop.js';
import { operation } from '../plan/expression.js';
import { allOf, test } from '../plan/expression-tools.js';
import { comparable } from './comparable.js';
import { once } from './once.js';
import { BINARY, type Operator } from './operator.js';

export type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';

/** Compares two values that are not NULL. */
export function compareCode(symbol: Comparison, a: Code, b: Code, type: HiveType, loop: Loop): Code {
  const equality = symbol === '=' || symbol === '<>';
  // A bigint may be a number or a BigInt, which only the loose operators take for equal.
  const sign = equality ? `${symbol === '=' ? '=' : '!'}${type.kind === 'bigint' ? '=' : '=='}` : symbol;
  if (isIntegerType(type) || type.kind === 'boolean' || (equality && isTextType(type))) return `${a} ${sign} ${b}`;
  const general = `${loop.ref(comparator(type))}(${a}, ${b}) ${sign} 0`;
  return isFloatingType(type) ? `(${a} === ${a} && ${b} === ${b} ? ${a} ${sign} ${b} : ${general})` : general;
}

function comparison(symbol: Comparison, meaning: string, aliases?: readonly string[]): Operator {
  return {
    name: symbol,
    aliases,
    usage: `a ${symbol} b`,
    summary: `Whether a is ${meaning} b; NULL if either is.`,
    arity: BINARY,
    bind: (args, site) => operation(symbol, comparable(args, site), BOOLEAN),
    compute: ([a, b], { args }, loop) => compareCode(symbol, a, b, args[0].type, loop),
    shortcut({ args: [left, right] }, loop) {
      const text = loop.inPlace(left);
      if (!text?.compare) return undefined;
      const other = loop.value(right);
      const sign = { '=': '===', '<>': '!==' }[symbol as string] ?? symbol;
      return loop.variable(`${text.isNull} || ${other} === null ? null : ${text.compare(other)} ${sign} 0`);
    },
  };
}

export const comparisonOperators: readonly Operator[] = [
  comparison('=', 'equal to', ['==']),
  comparison('<>', 'different from', ['!=']),
  comparison('<', 'less than'),
  comparison('<=', 'at most'),
  comparison('>', 'greater than'),
  comparison('>=', 'at least'),
  {
    name: '<=>',
    aliases: ['is_not_distinct_from'],
    usage: 'a <=> b',
    summary: 'Whether a equals b, where NULL equals NULL and nothing else.',
    arity: BINARY,
    bind: (args, site) => operation('<=>', comparable(args, site), BOOLEAN),
    emit({ args }, loop) {
      const [a, b] = loop.values(args);
      return loop.variable(
        `${a} === null || ${b} === null ? ${a} === ${b} : ${compareCode('=', a, b, args[0].type, loop)}`,
      );
    },
  },
  {
    name: 'between',
    usage: 'a BETWEEN low AND high',
    summary: 'Whether a is at least low and at most high.',
    arity: [3, 3],
    bind(args, site) {
      const [value, low, high] = comparable(args, site);
      if (low.kind !== 'constant' || high.kind !== 'constant') return operation('between', [value, low, high], BOOLEAN);
      return once(value, (subject) => allOf([test('>=', subject, low), test('<=', subject, high)]));
    },
    // Unlike standard SQL's, Hive's BETWEEN gives up at a NULL low, and its NOT BETWEEN at either bound.
    emit({ args }, loop) {
      const [value, low, high] = loop.values(args);
      const [atLeast, atMost] = [
        compareCode('>=', value, low, args[0].type, loop),
        compareCode('<=', value, high, args[0].type, loop),
      ];
      return loop.variable(
        `${value} === null || ${low} === null ? null : ${atLeast} && (${high} === null ? null : ${atMost})`,
      );
    },
  },
  {
    name: 'not_between',
    compute: ([value, low, high], { args: [{ type }] }, loop) =>
      `${compareCode('<', value, low, type, loop)} || ${compareCode('>', value, high, type, loop)}`,
  },
];
