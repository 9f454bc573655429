import { readQueryOrInserts } from '../parse/commands/insert.js';
import type { Query } from '../parse/query-syntax.js';
import { prepareQuery } from '../query.js';
import type { RowSet } from '../rows.js';
import { type CommandContext, type CommandReader, sqlCommand } from './command.js';
import { explainQueries } from './explain.js';

async function runQuery(query: Query, context: CommandContext): Promise<RowSet> {
  const prepared = prepareQuery(query, context.environment);
  if (context.explain) return explainQueries([{ query: prepared }], context);
  const { columns, labels } = prepared;
  if (context.catalog.checkOnly) return { columns, labels, batches: [] };
  return { columns, labels, batches: prepared.run(), printed: prepared.lines('printed') };
}

/** WITH and FROM may begin either a query or an INSERT. */
export const queryCommand: CommandReader = sqlCommand(
  readQueryOrInserts,
  async (syntax, context) =>
    Array.isArray(syntax)
      ? (await import('./tables/statements.js')).runInserts(syntax, context)
      : runQuery(syntax, context),
  '',
);
