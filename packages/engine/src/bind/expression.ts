import { importer, isNumericType, isTextType, typeOfValue, type Value, VOID } from '@skep/core';
import { SkepError } from '../errors.js';
import { folded } from '../execute/compile/evaluate.js';
import { bindCase } from '../operators/conditional.js';
import { asCondition } from '../operators/logic.js';
import { once } from '../operators/once.js';
import { intervalOf } from '../operators/time-arithmetic.js';
import type { Case, Interval, Parameter, Expression as Syntax } from '../parse/expression-syntax.js';
import { constant, type Expression } from '../plan/expression.js';
import { bindCall } from './call.js';
import { bindCast } from './cast.js';
import type { Clause } from './context.js';
import type { Environment } from './environment.js';
import { bindLiteral } from './literal.js';
import { bindIdentifier, bindMember } from './names.js';
import { applyOperator } from './operator.js';
import { bindSubquery } from './subquery.js';

function bindParameter({ key, at }: Parameter, { parameters, context }: Environment): Expression {
  if (!Object.hasOwn(parameters, key)) {
    throw new SkepError(`No value was given for ${typeof key === 'number' ? `parameter ${key + 1}` : `:${key}`}.`, at);
  }
  const value = (parameters as Readonly<Record<string, Value>>)[key];
  const type = typeOfValue(value);
  return constant(importer(type, context)(value), type);
}

function bindInterval({ value, unit, at }: Interval, clause: Clause): Expression {
  const { environment } = clause.context;
  const count = bindExpression(value, clause);
  const interval = folded(intervalOf(count, unit, environment.context), environment);
  const unreadable = interval.kind === 'constant' && interval.value === null && count.type.kind !== 'void';
  if (unreadable || !(isNumericType(count.type) || isTextType(count.type) || count.type.kind === 'void')) {
    throw new SkepError(`This is not an interval of ${unit.toUpperCase()}.`, at);
  }
  return interval;
}

function bindCaseSyntax({ operand, branches, otherwise, at }: Case, clause: Clause): Expression {
  const { environment } = clause.context;
  const build = (condition: (when: Expression) => Expression): Expression => {
    const args = branches.flatMap(({ when, result }) => [
      condition(bindExpression(when, clause)),
      bindExpression(result, clause),
    ]);
    args.push(otherwise === undefined ? constant(null, VOID) : bindExpression(otherwise, clause));
    return folded(bindCase(args, { name: 'case', at, environment }), environment);
  };
  if (operand === undefined) return build((when) => when);
  return once(bindExpression(operand, clause), (subject) =>
    build((when) => applyOperator('=', [subject, when], at, environment)),
  );
}

export function bindExpression(syntax: Syntax, clause: Clause): Expression {
  const { environment } = clause.context;
  switch (syntax.kind) {
    case 'literal':
      return bindLiteral(syntax, environment.context);
    case 'parameter':
      return bindParameter(syntax, environment);
    case 'interval':
      return bindInterval(syntax, clause);
    case 'identifier':
      return bindIdentifier(syntax, clause);
    case 'member':
      return folded(bindMember(syntax, clause), environment);
    case 'star':
      throw new SkepError('* can stand only in a select list or among the arguments of a function.', syntax.at);
    case 'call':
      return bindCall(syntax, clause);
    case 'case':
      return bindCaseSyntax(syntax, clause);
    case 'cast':
      return bindCast(bindExpression(syntax.value, clause), syntax.type, syntax.at, environment);
    case 'subquery':
    case 'exists':
    case 'quantified':
      return bindSubquery(syntax, clause);
  }
}

/** The parts of a WHERE, HAVING or ON, all of which must be TRUE. */
export function bindConditions(syntax: Syntax | undefined, clause: Clause): Expression[] {
  if (syntax === undefined) return [];
  if (syntax.kind === 'call' && syntax.name === 'and') return syntax.args.flatMap((arg) => bindConditions(arg, clause));
  const condition = syntax.kind === 'quantified' ? bindSubquery(syntax, clause, true) : bindExpression(syntax, clause);
  return [asCondition(condition, { name: clause.name, at: syntax.at, environment: clause.context.environment })];
}
