// pnpm bench [NAME...] [--size 1g] [--runs 5] [--threads N] [--json FILE]

import { parseArgs } from 'node:util';
import { selectCases } from './cases/index.js';
import { measureEach, positiveInteger, publish, runCommand } from './command.js';
import { measure } from './run/measure.js';
import { resultTables } from './run/tables.js';
import { parseSize } from './size.js';

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: { type: 'string', default: '1g' },
      runs: { type: 'string', default: '5' },
      threads: { type: 'string' },
      json: { type: 'string' },
    },
  });
  const size = parseSize(values.size);
  const runs = positiveInteger('--runs', values.runs);
  const threads = values.threads === undefined ? undefined : positiveInteger('--threads', values.threads);
  const { results, failures } = await measureEach(selectCases(positionals), (benchmark) =>
    measure(benchmark, { size, runs, threads }),
  );
  const method = `Whole processes; runs: ${runs}, or one for memory; threads: ${threads ?? 'all'}.`;
  publish({ tables: resultTables(results), method, results, failures }, values.json);
});
