// What the commands share.

import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { resolve } from 'node:path';
import { version } from '@duckdb/node-api';

export function positiveInteger(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`${flag} takes a whole number from 1 up, but was given "${text}".`);
  return Number(text);
}

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

function describeMachine(): string {
  const hardware = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  return `${hardware}; ${type()} ${process.arch}; Node ${process.version}; DuckDB ${version()}`;
}

export interface Report {
  readonly tables: readonly string[];
  /** The settings, as a sentence. */
  readonly method: string;
  readonly results: unknown;
  readonly failures: readonly string[];
}

export function publish({ tables, method, results, failures }: Report, jsonFile: string | undefined): void {
  const machine = describeMachine();
  console.log([...tables, `${method} ${machine}.`].join('\n\n'));
  if (jsonFile !== undefined) {
    // pnpm runs scripts at the root of the repository, and says here where the user is.
    const path = resolve(process.env.INIT_CWD ?? '.', jsonFile);
    writeFileSync(path, `${JSON.stringify({ machine, method, tables, results, failures }, null, 2)}\n`);
  }
  if (failures.length > 0) throw new Error(failures.map((failure) => `\nFAILED ${failure}`).join('\n'));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Measures one thing after another. One that fails does not cost the results of the rest. */
export async function measureEach<Item extends { readonly name: string }, Result>(
  items: readonly Item[],
  measure: (item: Item) => Promise<Result>,
): Promise<{ results: Result[]; failures: string[] }> {
  const results: Result[] = [];
  const failures: string[] = [];
  for (const [index, item] of items.entries()) {
    console.error(`[${index + 1}/${items.length}] ${item.name}`);
    try {
      results.push(await measure(item));
    } catch (error) {
      console.error('  failed');
      failures.push(`${item.name}: ${messageOf(error)}`);
    }
  }
  return { results, failures };
}

export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
