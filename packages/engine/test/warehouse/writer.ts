// A process to kill. It runs one statement for each generation from FIRST to LAST, and prints each as it ends.
import { writeSync } from 'node:fs';
import { openEngine } from '../../src/index.js';

const [sql, first, last, rows] = process.argv.slice(2);
const engine = await openEngine({ warehouse: 'wh' });
engine.addRows(
  'numbers',
  Array.from({ length: Number(rows) }, (_, n) => ({ n })),
  { n: 'int' },
);
try {
  for (let generation = Number(first); generation <= Number(last); generation++) {
    await engine.query(sql, { generation });
    writeSync(1, `${generation}\n`);
  }
} catch (error) {
  writeSync(2, error.message);
  process.exitCode = 1;
}
engine.close();
