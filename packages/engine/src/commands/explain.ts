import type { PreparedQuery } from '../query.js';
import type { RowSet } from '../rows.js';
import type { CommandContext } from './command.js';
import { linesResult } from './lines.js';

export interface Explained {
  /** What the statement would do with the rows. */
  readonly heading?: string;
  readonly query: PreparedQuery;
}

export async function explainQueries(queries: readonly Explained[], { explain }: CommandContext): Promise<RowSet> {
  const lines: string[][] = [];
  for (const { heading, query } of queries) {
    const plan = explain === 'analyze' ? await query.analyze() : query.explain();
    lines.push(heading === undefined ? plan : [heading, ...plan.map((line) => `  ${line}`)]);
  }
  return linesResult('Explain', lines.flat());
}
