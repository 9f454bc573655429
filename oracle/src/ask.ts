import { formatBlock, formatCell, parseGolden } from './golden-file.js';
import type { Answer, HiveSession } from './hive-client.js';

/** Prints the answer to each statement of a script. The last semicolon may be left out. */
export async function askStatements(session: HiveSession, script: string): Promise<void> {
  for (const { sql } of parseGolden(`${script}\n;`).cases) {
    if (sql === '') continue;
    const answer = await session.statement(sql);
    if (answer.kind === 'error') console.log(`error: ${answer.message}\n`);
    if (answer.kind === 'rows') console.log(`${formatBlock(sql, answer)}\n`);
  }
}

/** Prints the value and type of each line: an expression, `aggregate FROM array(struct(…), …)` or a SET. */
export async function askExpressions(session: HiveSession, text: string): Promise<void> {
  for (const line of text.split('\n').filter((line) => line.trim() !== '')) {
    const answer = await askLine(session, line);
    if (answer.kind === 'error') console.log(`${line}  =>  error: ${answer.message}`);
    if (answer.kind === 'rows') {
      console.log(`${line}  =>  ${formatCell(answer.rows[0][0], answer.types[0])} :: ${answer.types[0]}`);
    }
  }
}

function askLine(session: HiveSession, line: string): Promise<Answer> {
  if (/^set\s/i.test(line)) return session.statement(line.replace(/;\s*$/, ''));
  const aggregate = /^(.+\))\s+from\s+(array\(\s*(?:named_)?struct\(.+)$/i.exec(line);
  return aggregate ? session.aggregate(aggregate[1], aggregate[2]) : session.expression(line);
}
