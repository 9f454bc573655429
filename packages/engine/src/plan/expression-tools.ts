import { BOOLEAN, sqlLiteral, typeName } from '@skep/core';
import { type Column, type ColumnReference, constant, type Expression, operation } from './expression.js';

export const TRUE = constant(true, BOOLEAN);
export const FALSE = constant(false, BOOLEAN);

export function argumentsOf(expression: Expression): readonly Expression[] {
  return 'args' in expression ? expression.args : [];
}

/** Rebuilds an expression from the top down. Where `replace` gives an expression, that one is taken as it is. */
export function rewrite(expression: Expression, replace: (node: Expression) => Expression | undefined): Expression {
  const replacement = replace(expression);
  if (replacement !== undefined) return replacement;
  return 'args' in expression
    ? { ...expression, args: expression.args.map((arg) => rewrite(arg, replace)) }
    : expression;
}

export function substitute(expression: Expression, byId: ReadonlyMap<number, Expression>): Expression {
  return rewrite(expression, (node) => (node.kind === 'column' ? byId.get(node.id) : undefined));
}

export function nodesOf(expressions: readonly Expression[]): Expression[] {
  const nodes = [...expressions];
  for (const node of nodes) for (const arg of argumentsOf(node)) nodes.push(arg);
  return nodes;
}

export function columnsIn(expressions: readonly Expression[]): ColumnReference[] {
  return nodesOf(expressions).filter((node) => node.kind === 'column');
}

export function idsOf(columns: readonly Column[]): Set<number> {
  return new Set(columns.map((column) => column.id));
}

export function usesOnly(expression: Expression, ids: ReadonlySet<number>): boolean {
  return columnsIn([expression]).every((column) => ids.has(column.id));
}

export function isVolatile(expression: Expression): boolean {
  return nodesOf([expression]).some((node) => node.kind === 'call' && node.volatile);
}

const fingerprints = new WeakMap<Expression, string>();

/** The same text exactly when two expressions are the same. */
export function fingerprint(expression: Expression): string {
  if (expression.kind === 'column') return `#${expression.id}`;
  let text = fingerprints.get(expression);
  if (text === undefined) {
    const body =
      expression.kind === 'constant'
        ? `${Object.is(expression.value, -0) ? '-' : ''}${sqlLiteral(expression.value)}`
        : `${expression.kind} ${expression.name}(${expression.args.map(fingerprint).join()})`;
    text = `${body}:${typeName(expression.type)}`;
    fingerprints.set(expression, text);
  }
  return text;
}

/** The operands of an AND or an OR, at any depth. Anything else is its own only operand. */
export function operandsOf(connective: 'and' | 'or', predicate: Expression): Expression[] {
  if (predicate.kind !== 'operation' || predicate.name !== connective) return [predicate];
  return predicate.args.flatMap((arg) => operandsOf(connective, arg));
}

export function conjuncts(predicate: Expression): Expression[] {
  return operandsOf('and', predicate).filter((part) => part.kind !== 'constant' || part.value !== true);
}

export function allOf(predicates: readonly Expression[]): Expression {
  return predicates.length > 1 ? operation('and', predicates, BOOLEAN) : (predicates[0] ?? TRUE);
}

export function anyOf(predicates: readonly Expression[]): Expression {
  return predicates.length > 1 ? operation('or', predicates, BOOLEAN) : (predicates[0] ?? FALSE);
}

/** A boolean operation on arguments that need no conversion. */
export function test(name: string, ...args: Expression[]): Expression {
  return operation(name, args, BOOLEAN);
}

/**
 * Splits the parts of an AND into those that can be tested earlier, which `fits` must allow, and those that stay. A
 * user's function never overtakes a condition that was written before it, as that may be what keeps it from failing.
 */
export function movable(
  predicates: readonly Expression[],
  fits: (predicate: Expression) => boolean,
): [Expression[], Expression[]] {
  const [moved, kept]: Expression[][] = [[], []];
  for (const predicate of predicates) {
    const held = nodesOf([predicate]).some(
      (node) => node.kind === 'call' && (node.volatile || (node.foreign && kept.length > 0)),
    );
    (!held && fits(predicate) ? moved : kept).push(predicate);
  }
  return [moved, kept];
}
