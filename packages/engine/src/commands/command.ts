import type { Environment } from '../bind/environment.js';
import type { Catalog } from '../catalog/catalog.js';
import { TokenCursor } from '../parse/cursor.js';
import type { StatementText } from '../parse/token.js';
import type { RowSet } from '../rows.js';

/** What a statement runs in. */
export interface CommandContext {
  /** It also holds the working directory and the mounts (`locations`), and whether this is only a check (`checkOnly`). */
  readonly catalog: Catalog;
  /** The current database. USE sets it. */
  database: string;
  readonly environment: Environment;
  notice(message: string): void;
  /** To be told of a file that a statement reads by itself, and not through a query. */
  readonly onRead?: (path: string) => void;
  /** Set under EXPLAIN: a statement shows the plans of its queries, and changes nothing. */
  readonly explain?: 'plan' | 'analyze';
}

/** A statement that has been parsed. Rows that it gives hold on to their files until read to the end, or broken off. */
export type Command = (context: CommandContext) => Promise<RowSet | undefined>;

/** Parses a statement that begins with `phrase`. It looks nothing up, so that syntax can be checked alone. */
export type CommandReader = (statement: StatementText, phrase: string) => Command;

export type Run<Syntax> = (
  syntax: Syntax,
  context: CommandContext,
) => RowSet | Promise<RowSet | undefined> | Promise<void> | undefined;

/** A command made of SQL tokens. `read` starts just past the phrase, or past `lead`, and must leave nothing over. */
export function sqlCommand<Syntax>(
  read: (cursor: TokenCursor) => Syntax,
  run: Run<Syntax>,
  lead?: string,
): CommandReader {
  return (statement, phrase) => {
    const cursor = new TokenCursor(statement.tokens());
    if (lead !== '') cursor.expect(lead ?? phrase);
    const syntax = read(cursor);
    cursor.expectEnd();
    return async (context) => (await run(syntax, context)) ?? undefined;
  };
}
