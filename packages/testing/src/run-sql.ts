import { collections } from '@skep/builtins';
import type { StructValue } from '@skep/core';
import {
  type ColumnTypes,
  type Engine,
  type EngineOptions,
  openEngine,
  type Parameters,
  renderError,
  type Script,
  SkepError,
} from '@skep/engine';

/** Objects, whose types are inferred, or objects with their columns stated. */
export type Table = readonly object[] | { readonly columns: ColumnTypes; readonly rows: readonly object[] };

export interface Fixture extends Omit<EngineOptions, 'warehouse'> {
  /** By name: `orders`, or `sales.orders`. */
  readonly tables?: Readonly<Record<string, Table>>;
  readonly parameters?: Parameters;
}

export function quoteName(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

/** Opens an engine with no warehouse of its own. Its zone is UTC, so that a test passes on any machine. */
export async function withEngine<Result>(
  options: Omit<EngineOptions, 'warehouse'>,
  use: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const settings = { 'hive.local.time.zone': 'UTC', ...options.settings };
  const engine = await openEngine({ builtins: collections, ...options, settings, warehouse: undefined });
  try {
    return await use(engine);
  } finally {
    engine.close();
  }
}

async function addTable(engine: Engine, name: string, table: Table): Promise<void> {
  const { rows, columns } = 'rows' in table ? table : { rows: table, columns: undefined };
  const [, database, ownName] = /^(?:([^.]*)\.)?(.*)$/s.exec(name) as RegExpExecArray;
  if (database === undefined) return engine.addRows(name, rows, columns);
  // Objects become tables only in the default database, so another one gets a view of them.
  const source = `${database}__${ownName}`;
  engine.addRows(source, rows, columns);
  await engine.run(`
    CREATE DATABASE IF NOT EXISTS ${quoteName(database)};
    CREATE VIEW ${quoteName(database)}.${quoteName(ownName)} AS SELECT * FROM default.${quoteName(source)}`);
}

/** Runs scripts in a throw-away warehouse that has every built-in, and gives the rows of the last result. */
export function runSql<Row = StructValue>(
  scripts: Script | readonly Script[],
  { tables = {}, parameters, ...options }: Fixture = {},
): Promise<Row[]> {
  return withEngine(options, async (engine) => {
    try {
      for (const [name, table] of Object.entries(tables)) await addTable(engine, name, table);
      let rows: unknown[] = [];
      for (const script of [scripts].flat()) rows = (await engine.run(script, parameters)).at(-1)?.rows ?? rows;
      return rows as Row[];
    } catch (error) {
      // A runner shows only the message, so the place in the script has to be in it.
      throw error instanceof SkepError ? new Error(renderError(error), { cause: error.cause }) : error;
    }
  });
}
