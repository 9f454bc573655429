import { decodeScript, MAX_SCRIPT_BYTES, readScript, type Source } from '@skep/engine';
import { type Options, UsageError } from './options.js';

async function readStdin(): Promise<Source> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    // It will be refused anyway, and may never end.
    if (size > MAX_SCRIPT_BYTES) break;
  }
  return decodeScript('stdin', Buffer.concat(chunks));
}

/** Reads them all before any runs, so that a missing file does not stop a job halfway. */
export async function readScripts({ scripts, tables }: Options): Promise<Source[]> {
  const sources: Source[] = [];
  for (const script of scripts.length > 0 ? scripts : [{ file: '-' }]) {
    if ('sql' in script) sources.push({ name: '-e', text: script.sql });
    else if (script.file !== '-') sources.push(readScript(script.file));
    else if (tables.some(({ path }) => path === '-')) {
      throw new UsageError('Stdin cannot hold both a table and the SQL. Give the SQL with -e or -f.');
    } else if (scripts.length === 0 && process.stdin.isTTY) {
      throw new UsageError('No script was given. See skep --help.');
    } else sources.push(await readStdin());
  }
  return sources;
}
