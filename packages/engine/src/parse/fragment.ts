import type { Span } from '../errors.js';
import type { Call, Expression, Name } from './expression-syntax.js';
import type { From, JoinType } from './query-syntax.js';
import type { Token } from './token.js';

/** A keyword or a mark that the grammar reads as it is. `token` is what the user wrote there. */
export interface Syntax {
  readonly kind: 'syntax';
  readonly sql: string;
  readonly token: Token;
}

/** One of Hive's operators, shown to the grammar as `sql`: itself, or another that groups in the same way. */
export interface Operator {
  readonly kind: 'operator';
  readonly sql: string;
  /** Hive's precedence. A higher level binds tighter. */
  readonly level: number;
  readonly token: Token;
  readonly at: Span;
  build(operands: readonly Expression[], at: Span): Expression;
}

/** What a placeholder of each kind stands for. */
export interface Meanings {
  /** A name, a literal, or a nested expression that has been parsed already. */
  value: Expression;
  /** A function's name, with DISTINCT, OVER and whatever else goes with the call. */
  callee: Omit<Call, 'args'>;
  names: readonly Name[];
  /** `joinAs` is for a type of join that the grammar lacks. */
  table: { readonly from: From; readonly at: Span; readonly joinAs?: JoinType };
}

/** The grammar sees only a numbered name, so nothing that the user wrote can clash with it or be changed by it. */
export interface Placeholder<Kind extends keyof Meanings = keyof Meanings> {
  readonly kind: Kind;
  readonly meaning: Meanings[Kind];
  readonly token: Token;
}

export type Piece = Syntax | Operator | Placeholder;

/** One level of a query, lowered to what the grammar reads correctly. */
export type Fragment = readonly Piece[];

export function syntax(sql: string, token: Token): Syntax {
  return { kind: 'syntax', sql, token };
}

export function placeholder<Kind extends keyof Meanings>(
  kind: Kind,
  meaning: Meanings[Kind],
  token: Token,
): Placeholder<Kind> {
  return { kind, meaning, token };
}

export function isPlaceholder<Kind extends keyof Meanings>(
  piece: Piece | undefined,
  kind: Kind,
): piece is Placeholder<Kind> {
  return piece?.kind === kind;
}
