import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { askExpressions, askStatements } from './ask.js';
import { HiveSession } from './hive-client.js';
import { socketPath, withHive } from './hive-server.js';
import { recordFunctionNames, recordGolden } from './record.js';

const golden = fileURLToPath(new URL('../golden', import.meta.url));

async function inSession<T>(work: (session: HiveSession, input: T) => Promise<void>, input: T): Promise<void> {
  const session = await HiveSession.open(socketPath);
  try {
    await work(session, input);
  } finally {
    session.close();
  }
}

async function recordAll(): Promise<void> {
  await inSession(recordFunctionNames, join(golden, 'functions.txt'));
  for (const name of readdirSync(golden)) {
    if (name.endsWith('.sql')) await inSession(recordGolden, join(golden, name));
  }
}

async function serve(): Promise<void> {
  console.error(`Hive is listening on ${socketPath}.`);
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { serve: { type: 'boolean' }, statements: { type: 'boolean' }, expressions: { type: 'boolean' } },
    allowPositionals: true,
  });
  await withHive(async () => {
    if (values.serve) return serve();
    if (values.statements) return inSession(askStatements, await text(process.stdin));
    if (values.expressions) return inSession(askExpressions, await text(process.stdin));
    if (positionals.length === 0) return recordAll();
    // pnpm runs a script from the repository's root, and names the user's folder in INIT_CWD.
    for (const file of positionals) await inSession(recordGolden, resolve(process.env.INIT_CWD ?? '.', file));
  });
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
