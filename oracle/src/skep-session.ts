import { builtins } from '@skep/builtins';
import { formatter, typeName } from '@skep/core';
import { type Engine, openEngine, type RowSet, SkepError } from '@skep/engine';
import type { Answer, Cell } from './hive-client.js';

/** An engine set up as the oracle's Hive is. */
export function openSkep(): Promise<Engine> {
  return openEngine({ builtins, settings: { 'hive.local.time.zone': 'UTC' }, onNotice: () => undefined });
}

async function printRows({ columns, batches }: RowSet): Promise<Answer> {
  const formats = columns.map(({ type }) => formatter(type));
  const rows: Cell[][] = [];
  for await (const batch of batches) {
    for (const row of batch) rows.push(row.map((value, i) => (value === null ? null : formats[i](value))));
  }
  const [names, types] = [columns.map(({ name }) => name), columns.map(({ type }) => typeName(type))];
  return { kind: 'rows', names, types, rows };
}

/** skep's answer to a statement, in the form that Hive's has. */
export async function askSkep(engine: Engine, sql: string): Promise<Answer> {
  let answer: Answer = { kind: 'done' };
  try {
    await engine.execute(sql, {
      async onRows(rows) {
        answer = await printRows(rows);
      },
    });
  } catch (error) {
    if (!(error instanceof SkepError)) throw error;
    return { kind: 'error', message: error.message };
  }
  return answer;
}
