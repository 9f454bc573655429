import type { Span } from '../errors.js';

export interface Token {
  /** A `word` is a keyword or a bare name; `quoted` is a name in backticks; `parameter` is `?`. */
  readonly kind: 'word' | 'quoted' | 'string' | 'number' | 'symbol' | 'parameter';
  /** As written, except that a string or a quoted name has lost its quotes and escapes. */
  readonly text: string;
  readonly at: Span;
  /** For a `?`, how many stand before it in the statement. */
  readonly ordinal?: number;
}

/** One statement of a script, its variables substituted, without the closing semicolon. */
export interface StatementText {
  readonly at: Span;
  /** With variables substituted and comments blanked: what SET, ADD and SOURCE read, as they are not SQL. */
  readonly text: string;
  /** The first word, lower-cased. */
  readonly keyword: string;
  /** Lexes the statement. Lazy, because `ADD JAR /a/*.jar` need not lex. */
  tokens(): readonly Token[];
}
