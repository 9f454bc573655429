import { BOOLEAN, canCast, typeName } from '@skep/core';
import { SkepError } from '../errors.js';
import { type Expression, operation } from '../plan/expression.js';
import { castTo, isStrictlyRefused } from './cast.js';
import { type Operator, type Site, UNARY } from './operator.js';

/** As in Hive 4, a number or a text can stand as a condition. */
export function asCondition(value: Expression, { name, at, environment }: Site): Expression {
  if (canCast(value.type, BOOLEAN) && !isStrictlyRefused(value.type, BOOLEAN, environment))
    return castTo(value, BOOLEAN, environment.context);
  throw new SkepError(`${name.toUpperCase()} needs a condition, but got ${typeName(value.type)}.`, at);
}

function bindConditions(name: string): Operator['bind'] {
  return (args, site) =>
    operation(
      name,
      args.map((arg) => asCondition(arg, site)),
      BOOLEAN,
    );
}

/** Stops at the first operand that is `decisive`, so that those after it can rely on those before. */
function connective(name: 'and' | 'or', decisive: boolean, summary: string): Operator {
  return {
    name,
    usage: `a ${name.toUpperCase()} b`,
    summary,
    arity: [2, Number.POSITIVE_INFINITY],
    bind: bindConditions(name),
    emit({ args }, loop) {
      const result = loop.variable(String(!decisive));
      loop.section((exit) => {
        for (const arg of args) {
          const value = loop.value(arg);
          loop.line(`if (${value} === ${decisive}) { ${result} = ${decisive}; ${exit} }`);
          loop.line(`if (${value} === null) ${result} = null;`);
        }
      });
      return result;
    },
  };
}

function identityTest(negated: boolean, against: 'null' | 'true' | 'false'): Operator {
  const name = `is${negated ? 'not' : ''}${against}`;
  const phrase = `${negated ? 'NOT ' : ''}${against.toUpperCase()}`;
  return {
    name,
    usage: `a IS ${phrase}`,
    summary: `Whether a is ${phrase.replace('NOT', 'anything but')}. Never NULL itself.`,
    arity: UNARY,
    bind: against === 'null' ? (args) => operation(name, args, BOOLEAN) : bindConditions(name),
    emit: ({ args }, loop) => loop.variable(`${loop.value(args[0])} ${negated ? '!==' : '==='} ${against}`),
  };
}

export const logicOperators: readonly Operator[] = [
  connective('and', false, 'FALSE if any operand is, else NULL if any is, else TRUE.'),
  connective('or', true, 'TRUE if any operand is, else NULL if any is, else FALSE.'),
  {
    name: 'not',
    aliases: ['!'],
    usage: 'NOT a',
    summary: 'The opposite of a condition; NULL if it is NULL.',
    arity: UNARY,
    bind([value], site) {
      if (value.kind === 'operation' && value.name === 'between') return operation('not_between', value.args, BOOLEAN);
      return operation('not', [asCondition(value, site)], BOOLEAN);
    },
    compute: ([value]) => `!${value}`,
  },
  ...(['null', 'true', 'false'] as const).flatMap((against) => [
    identityTest(false, against),
    identityTest(true, against),
  ]),
];
