import { commonTypeOfAll, type HiveType } from '@skep/core';
import { constant, type Expression, operation } from '../plan/expression.js';
import { test } from '../plan/expression-tools.js';
import { castTo } from './cast.js';
import { comparable } from './comparable.js';
import { asCondition } from './logic.js';
import { once } from './once.js';
import { BINARY, type Operator, type Site, wrongTypes } from './operator.js';

function resultType(results: readonly Expression[], site: Site): HiveType {
  const type = commonTypeOfAll(results.map((result) => result.type));
  if (type === undefined) throw wrongTypes(results, site, 'Its results need a common type; use CAST.');
  return type;
}

/** The arguments are condition, result, condition, result and so on, then the result for when none holds. */
export function bindCase(args: readonly Expression[], site: Site): Expression {
  const isCondition = (index: number): boolean => index % 2 === 0 && index < args.length - 1;
  const type = resultType(
    args.filter((_, i) => !isCondition(i)),
    site,
  );
  const converted = args.map((arg, i) =>
    isCondition(i) ? asCondition(arg, site) : castTo(arg, type, site.environment.context),
  );
  return operation('case', converted, type);
}

export const conditionalOperators: readonly Operator[] = [
  {
    name: 'case',
    aliases: ['when'],
    usage: 'CASE [a] WHEN b THEN c ... [ELSE d] END',
    summary: 'The result of the first branch that matches. The others are not evaluated.',
    emit({ args }, loop) {
      // Every row evaluates the first condition, so what follows the CASE may share its work.
      const first = loop.value(args[0]);
      const result = loop.variable('null');
      loop.section((exit) => {
        for (let i = 0; i < args.length - 1; i += 2) {
          const condition = i === 0 ? first : loop.value(args[i]);
          loop.block(`if (${condition} === true)`, () => loop.line(`${result} = ${loop.value(args[i + 1])}; ${exit}`));
        }
        loop.line(`${result} = ${loop.value(args[args.length - 1])};`);
      });
      return result;
    },
  },
  {
    name: 'if',
    usage: 'if(condition, a, b)',
    summary: 'a if the condition is TRUE, otherwise b. Only that one is evaluated.',
    arity: [3, 3],
    bind: bindCase,
  },
  {
    name: 'coalesce',
    aliases: ['nvl'],
    usage: 'coalesce(a, b, ...)',
    summary: 'The first argument that is not NULL. Those after it are not evaluated.',
    arity: [1, Number.POSITIVE_INFINITY],
    bind(args, site) {
      const type = resultType(args, site);
      return operation(
        'coalesce',
        args.map((arg) => castTo(arg, type, site.environment.context)),
        type,
      );
    },
    emit({ args: [first, ...rest] }, loop) {
      const result = loop.variable(loop.value(first));
      loop.section((exit) => {
        for (const arg of rest) {
          loop.line(`if (${result} !== null) ${exit}`);
          loop.line(`${result} = ${loop.value(arg)};`);
        }
      });
      return result;
    },
  },
  {
    name: 'nullif',
    usage: 'nullif(a, b)',
    summary: 'NULL if a equals b, otherwise a.',
    arity: BINARY,
    bind: ([value, other], site) =>
      once(value, (subject) =>
        bindCase([test('=', ...comparable([subject, other], site)), constant(null, value.type), subject], site),
      ),
  },
];
