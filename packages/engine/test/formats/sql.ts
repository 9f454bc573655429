import { formatter } from '@skep/core';
import { onTestFinished } from 'vitest';
import { type EngineOptions, openEngine } from '../../src/index.js';

/** An engine for one test. `show` gives a script's rows as Hive prints them, with `|` between the values. */
export async function openSql(options: EngineOptions = {}) {
  const notices: string[] = [];
  const engine = await openEngine({ ...options, onNotice: (notice) => notices.push(notice) });
  onTestFinished(() => engine.close());

  async function show(script: string): Promise<string[]> {
    return (await engine.run(script)).flatMap(({ columns, rows }) =>
      rows.map((row) => columns.map(({ name, type }) => formatter(type)(row[name])).join('|')),
    );
  }

  return { engine, notices, show };
}
