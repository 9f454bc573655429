import { BOOLEAN, type Field, typeName } from '@skep/core';
import { bindCast } from '../../bind/cast.js';
import { Pending } from '../../bind/context.js';
import type { Environment } from '../../bind/environment.js';
import { bindExpression } from '../../bind/expression.js';
import { statementContext } from '../../bind/query.js';
import { Scope } from '../../bind/scope.js';
import { type Constraint, fullName, type TableEntry } from '../../catalog/entries.js';
import { SkepError, type Span } from '../../errors.js';
import type { Expression as Syntax } from '../../parse/expression-syntax.js';
import { lexSource } from '../../parse/lex/lex.js';
import { parseExpression } from '../../parse/parse-query.js';
import { type Column, constant, type Expression, newColumn } from '../../plan/expression.js';

export function enforced(table: TableEntry, kind: Constraint['kind']): Constraint[] {
  return table.constraints.filter((constraint) => constraint.kind === kind && constraint.enforced);
}

function syntaxOf({ name, sql }: Constraint): Syntax {
  return parseExpression(lexSource({ name: `constraint ${name}`, text: sql ?? '' }));
}

function bind(syntax: Syntax, columns: readonly Column[], environment: Environment): Expression {
  const scope = new Scope(columns.map((column) => ({ name: column.name, column })));
  const clause = { context: statementContext(environment), scope, name: 'a constraint', pending: new Pending() };
  const bound = bindExpression(syntax, clause);
  if (clause.pending.subqueries.size > 0) throw new SkepError('A constraint cannot hold a subquery.');
  return bound;
}

export function defaultSyntax(table: TableEntry, { name }: Field): Syntax | undefined {
  const constraint = enforced(table, 'default').find(({ columns }) => columns.includes(name));
  return constraint && syntaxOf(constraint);
}

/** What a column gets when an insert leaves it out. It is computed for each row. */
export function bindDefault(table: TableEntry, column: Field, environment: Environment): Expression {
  const syntax = defaultSyntax(table, column);
  if (!syntax) return constant(null, column.type);
  return bindCast(bind(syntax, [], environment), column.type, syntax.at, environment);
}

export function bindCheck(check: Constraint, columns: readonly Column[], environment: Environment): Expression {
  const syntax = syntaxOf(check);
  const bound = bind(syntax, columns, environment);
  if (bound.type.kind === 'boolean' || bound.type.kind === 'void')
    return bindCast(bound, BOOLEAN, syntax.at, environment);
  throw new SkepError(`A CHECK must be true or false, not ${typeName(bound.type)}.`);
}

/** Every constraint gets a name, as there is no other way to drop it. */
function named({ name: table, constraints }: TableEntry, at: Span): Constraint[] {
  const taken = new Set<string>();
  for (const { name } of constraints) {
    if (name === undefined) continue;
    if (taken.has(name)) throw new SkepError(`There are two constraints named ${name}.`, at);
    taken.add(name);
  }
  return constraints.map((constraint) => {
    let { name } = constraint;
    for (let n = 1; name === undefined; n++) {
      const candidate = `${table}_${constraint.kind.replace(' ', '_')}_${n}`;
      if (taken.size < taken.add(candidate).size) name = candidate;
    }
    return { ...constraint, name };
  });
}

function checkConstraint(constraint: Constraint, table: TableEntry, environment: Environment): void {
  const isApplied = constraint.enforced && (constraint.kind === 'not null' || constraint.kind === 'default');
  for (const name of constraint.columns) {
    const column = table.columns.find((candidate) => candidate.name === name);
    if (column && constraint.kind === 'default') bindDefault(table, column, environment);
    if (column) continue;
    if (!table.partitionColumns.some((key) => key.name === name)) throw new SkepError(`Unknown column "${name}".`);
    if (isApplied) throw new SkepError('A partition column cannot have one.');
  }
  if (constraint.kind !== 'check') return;
  const columns = table.columns.map(({ name, type }) => newColumn(name, type));
  bindCheck(constraint, columns, environment);
}

/** The table, once its constraints have names and are known to fit its columns. */
export function withCheckedConstraints(unchecked: TableEntry, at: Span, environment: Environment): TableEntry {
  const table = { ...unchecked, constraints: named(unchecked, at) };
  for (const constraint of table.constraints) {
    try {
      checkConstraint(constraint, table, environment);
    } catch (error) {
      if (!(error instanceof SkepError)) throw error;
      const what = `${constraint.kind.toUpperCase()} constraint ${constraint.name}`;
      throw new SkepError(`The ${what} does not fit ${fullName(table)}. ${error.message}`, at);
    }
  }
  return table;
}
