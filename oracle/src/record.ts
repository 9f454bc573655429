import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { formatBlock, formatGolden, type GoldenCase, parseGolden } from './golden-file.js';
import type { HiveSession } from './hive-client.js';

/** Rewrites the blocks of a golden file with Hive's answers. A block omits Hive's reason to refuse, so it is printed. */
export async function recordGolden(session: HiveSession, path: string): Promise<void> {
  const text = readFileSync(path, 'utf8');
  const file = parseGolden(text);
  const cases: GoldenCase[] = [];
  for (const { preamble, sql } of file.cases) {
    const answer = await session.statement(sql);
    if (answer.kind === 'error') console.log(`${basename(path)}: ${sql}\n  error: ${answer.message}`);
    cases.push({ preamble, sql, block: formatBlock(sql, answer) });
  }
  if (readFileSync(path, 'utf8') !== text) throw new Error(`${path} was edited meanwhile. Record it again.`);
  writeFileSync(path, formatGolden({ ...file, cases }));
  console.log(`${basename(path)}: recorded ${cases.length} statements`);
}

export async function recordFunctionNames(session: HiveSession, path: string): Promise<void> {
  const answer = await session.statement('SHOW FUNCTIONS');
  if (answer.kind !== 'rows') throw new Error(`SHOW FUNCTIONS gave ${JSON.stringify(answer)}`);
  writeFileSync(path, answer.rows.map(([name]) => `${name}\n`).join(''));
}
