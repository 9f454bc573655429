import { didYouMean, type Engine, escapeControls, SkepError } from '@skep/engine';
import { withEngine } from '../open.js';
import type { Options } from '../options.js';
import { standardOutput } from '../output/destination.js';

/** More matches than this are listed a line each. */
const MOST_IN_FULL = 5;

interface Entry {
  readonly name: string;
  readonly summary: string;
}

async function describe(engine: Engine, name: string): Promise<string[]> {
  const quoted = `\`${name.replaceAll('`', '``')}\``;
  const { rows } = await engine.query(`DESCRIBE FUNCTION EXTENDED ${quoted}`);
  return rows.map((row) => escapeControls(String(Object.values(row)[0])));
}

function list(entries: readonly Entry[], width: number): string {
  const indent = Math.max(...entries.map(({ name }) => name.length)) + 2;
  const fit = (line: string): string => (line.length > width ? `${line.slice(0, width - 3)}...` : line);
  return entries
    .map(({ name, summary }) => `${fit(escapeControls(name.padEnd(indent) + summary).trimEnd())}\n`)
    .join('');
}

async function search(engine: Engine, words: readonly string[], width: number): Promise<string> {
  const all = Array.from(engine.names().functions, ([name, summary]): Entry => ({ name, summary })).sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  const found = all.filter(({ name, summary }) =>
    words.every((word) => `${name} ${summary}`.toLowerCase().includes(word)),
  );
  const wanted = words.join(' ');
  if (found.length === 0) {
    const hint = didYouMean(
      wanted,
      all.map(({ name }) => name),
    );
    throw new SkepError(`No function's name or summary has "${wanted}".${hint}`);
  }
  const exact = found.filter(({ name }) => name === wanted);
  const inFull = exact.length === 0 && found.length <= MOST_IN_FULL ? found : exact;
  const parts: string[] = [];
  for (const { name } of inFull) {
    const lines = await describe(engine, name);
    parts.push(lines.map((line) => `${line.startsWith(`${name}(`) ? '' : '  '}${line}\n`).join(''));
  }
  const rest = found.filter((entry) => !inFull.includes(entry));
  return [...parts, ...(rest.length > 0 ? [list(rest, width)] : [])].join('\n');
}

/** `skep functions [WORD]`. */
export async function functions(options: Options): Promise<number> {
  const destination = standardOutput();
  const width = process.stdout.columns || Number.POSITIVE_INFINITY;
  const words = options.operands.map((word) => word.toLowerCase());
  await destination.write(await withEngine(options, (engine) => search(engine, words, width)));
  return 0;
}
