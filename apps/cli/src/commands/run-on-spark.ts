import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { markResult, printScript, readResults, sparkSql } from '@skep/cluster';
import { makeTemporaryFolder } from '@skep/engine';
import { SCRIPT_FILE, translate, writeBundle } from '../cluster/write-bundle.js';
import { say } from '../messages.js';
import type { Options } from '../options.js';
import { standardOutput } from '../output/destination.js';
import { OutputFile } from '../output/output-file.js';
import { ResultPrinter } from '../output/result-printer.js';

/** `skep --engine spark -f job.hql`. */
export async function runOnSpark(options: Options): Promise<number> {
  const file = options.output === undefined ? undefined : new OutputFile(options.output, options.warehouse);
  // Loading a module takes stdout away, so that what it prints does not land among the results.
  const destination = file ?? standardOutput();
  const folder = makeTemporaryFolder();
  try {
    const onRead = file && ((path: string) => file.refuseAsInput(path));
    const job = await translate(options, { target: 'spark', encodeResults: true }, { onRead });
    await writeBundle(job, printScript(job, pathToFileURL(folder).href, markResult), folder);
    const printer = new ResultPrinter(options.format ?? (destination.isTerminal ? 'table' : 'tsv'), destination);
    const lines = sparkSql(join(folder, SCRIPT_FILE), { ...options.cluster, onLog: options.verbose ? say : undefined });
    await readResults(job, lines, (rows, withHeader) => printer.print(rows, withHeader));
    file?.commit();
    return 0;
  } finally {
    file?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
