import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DELIBERATE } from './deliberate.js';
import { formatBlock, parseGolden } from './golden-file.js';
import { askSkep, openSkep } from './skep-session.js';

const golden = new URL('../golden/', import.meta.url);
const files = readdirSync(golden)
  .filter((name) => name.endsWith('.sql'))
  .map((name) => [name, parseGolden(readFileSync(new URL(name, golden), 'utf8')).cases] as const);

test.each(files)("%s gives Hive's values and types", async (_name, cases) => {
  const engine = await openSkep();
  for (const { sql, block } of cases) {
    const deliberate = DELIBERATE.find(({ statement }) => sql.includes(statement));
    const answer = await askSkep(engine, sql);
    const message = answer.kind === 'error' ? answer.message : '';
    expect.soft(message, sql).not.toContain('bug in skep');
    expect
      .soft(formatBlock(sql, answer), `${sql}\n${message}`)
      .toBe(deliberate ? block?.replace(deliberate.hive, deliberate.skep) : block);
  }
  engine.close();
});

test('each deliberate difference changes exactly one recorded answer', () => {
  const cases = files.flatMap(([, cases]) => cases);
  for (const { statement, hive } of DELIBERATE) {
    const blocks = cases.filter(({ sql }) => sql.includes(statement)).map(({ block }) => block);
    expect(blocks, statement).toEqual([expect.stringContaining(hive)]);
  }
});
