import { commonTypeOfAll, type HiveType, INT, isIntegerType } from '@skep/core';
import { operation } from '../plan/expression.js';
import { castTo } from './cast.js';
import { compact } from './long.js';
import { BINARY, type Operator, UNARY, wrongTypes } from './operator.js';

function bitwise(symbol: '&' | '|' | '^' | '~', summary: string): Operator {
  const apply = (operands: readonly string[]): string =>
    symbol === '~' ? `~${operands[0]}` : operands.join(` ${symbol} `);
  return {
    name: symbol,
    usage: apply(['a', 'b']),
    summary,
    arity: symbol === '~' ? UNARY : BINARY,
    bind(args, site) {
      const types = args.map(({ type }) => type).filter((type) => type.kind !== 'void');
      if (!types.every(isIntegerType)) throw wrongTypes(args, site, 'It works on integers.');
      const type = types.length === 0 ? INT : (commonTypeOfAll(types) as HiveType);
      return operation(
        symbol,
        args.map((arg) => castTo(arg, type, site.environment.context)),
        type,
      );
    },
    compute: (args, { type }, loop) =>
      type.kind === 'bigint' ? `${loop.ref(compact)}(${apply(args.map((arg) => `BigInt(${arg})`))})` : apply(args),
  };
}

export const bitwiseOperators: readonly Operator[] = [
  bitwise('&', 'The bits that are set in both.'),
  bitwise('|', 'The bits that are set in either.'),
  bitwise('^', 'The bits that are set in just one.'),
  bitwise('~', 'Every bit flipped.'),
];
