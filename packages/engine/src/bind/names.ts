import { BIGINT, compileJavaRegex, typeName } from '@skep/core';
import { SkepError } from '../errors.js';
import { fieldNames, fieldOf } from '../operators/access.js';
import type { Identifier, Member, Name, Star, Expression as Syntax } from '../parse/expression-syntax.js';
import { type ColumnReference, type Expression, newColumn, reference } from '../plan/expression.js';
import { didYouMean } from '../suggest.js';
import type { Clause } from './context.js';
import { applyOperator } from './operator.js';
import type { ScopeEntry } from './scope.js';

/** `a.b.c` as its names, or undefined for any other expression. */
export function pathOf(syntax: Syntax): Name[] | undefined {
  if (syntax.kind === 'identifier') return [syntax.name];
  const start = syntax.kind === 'member' ? pathOf(syntax.target) : undefined;
  return start && syntax.kind === 'member' ? [...start, syntax.name] : undefined;
}

export function bindGrouping(args: readonly Expression[], at: Syntax['at'], clause: Clause): ColumnReference {
  if (!clause.allowsAggregates) throw new SkepError(`GROUPING cannot be used in ${clause.name}.`, at);
  const column = newColumn('grouping__id', BIGINT);
  clause.pending.groupings.push({ column, args, at });
  return reference(column, at);
}

export function bindIdentifier({ name, at }: Identifier, clause: Clause): Expression {
  const preferred = clause.preferred?.get(name.text);
  if (preferred !== undefined) return preferred;
  const column = clause.scope.find([], name);
  if (column !== undefined) return reference(column, at);
  if (name.text === 'grouping__id') return bindGrouping([], at, clause);
  if (name.text === 'current_user') return applyOperator(name.text, [], at, clause.context.environment);
  const fallback = clause.fallback?.get(name.text);
  if (fallback === undefined) throw clause.scope.unknownColumn([], name);
  return fallback;
}

function isValueName(name: Name, { scope, preferred, fallback }: Clause): boolean {
  return scope.find([], name) !== undefined || preferred?.has(name.text) === true || fallback?.has(name.text) === true;
}

function unknownTable(qualifier: readonly Name[], { scope }: Clause): SkepError {
  const [{ text, at }] = qualifier;
  const written = qualifier.map((part) => part.written).join('.');
  return new SkepError(`Unknown table or column "${written}".${didYouMean(text, scope.tables())}`, at);
}

/** `t.c` is a table's column if it can be, and otherwise a struct's field. */
export function bindMember({ target, name, at }: Member, clause: Clause): Expression {
  const { scope, context } = clause;
  const qualifier = pathOf(target);
  if (qualifier !== undefined && qualifier.length <= 2) {
    const column = scope.find(qualifier, name);
    if (column !== undefined) return reference(column, at);
    if (!isValueName(qualifier[0], clause)) {
      if (scope.hasTable(qualifier)) throw scope.unknownColumn(qualifier, name);
      if (qualifier.length === 1) throw unknownTable(qualifier, clause);
    }
  }
  const value = context.bindExpression(target, clause);
  const field = fieldOf(value, name.text);
  if (field !== undefined) return field;
  throw new SkepError(
    `${typeName(value.type)} has no field "${name.written}".${didYouMean(name.text, fieldNames(value.type) ?? [])}`,
    name.at,
  );
}

export function expandStar({ qualifier, at }: Star, clause: Clause): ScopeEntry[] {
  const entries = clause.scope.star(qualifier);
  if (entries.length > 0) return entries;
  throw qualifier.length === 0 ? new SkepError('* needs a FROM clause.', at) : unknownTable(qualifier, clause);
}

/** With `hive.support.quoted.identifiers=none`, a name in backticks is a pattern for columns. */
export function expandPattern(syntax: Syntax, clause: Clause): ScopeEntry[] | undefined {
  if (clause.context.environment.context.setting('hive.support.quoted.identifiers')?.toLowerCase() !== 'none')
    return undefined;
  const qualifier = pathOf(syntax);
  const name = qualifier?.pop();
  if (qualifier === undefined || !name?.quoted || /^\w+$/.test(name.text)) return undefined;
  const pattern = compileJavaRegex(name.written, { caseInsensitive: true });
  const entries = expandStar({ kind: 'star', qualifier, at: syntax.at }, clause).filter((entry) =>
    pattern.matchWhole(entry.name),
  );
  if (entries.length === 0) throw new SkepError(`No column matches the pattern "${name.written}".`, name.at);
  return entries;
}
