import { readFileSync, statSync } from 'node:fs';
import { SkepError, type Source } from '../errors.js';
import { fileError } from '../formats/faults.js';
import { validLines } from '../formats/text/encoding.js';
import { MAX_SCRIPT_LENGTH } from '../parse/limits.js';

/** No UTF-16 unit takes more than three bytes. */
export const MAX_SCRIPT_BYTES = 3 * MAX_SCRIPT_LENGTH;

function checkSize(name: string, size: number): void {
  if (size <= MAX_SCRIPT_BYTES) return;
  throw new SkepError(`${name} is longer than the limit of ${MAX_SCRIPT_LENGTH} characters for a script.`);
}

export function decodeScript(name: string, bytes: Uint8Array): Source {
  checkSize(name, bytes.length);
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const line = validLines(Buffer.from(bytes), 'UTF-8') + 1;
    throw new SkepError(`${name} line ${line} is not valid UTF-8. Save it as UTF-8, or convert it with iconv.`);
  }
}

/** Messages call the script `name`. */
export function readScript(name: string, path = name): Source {
  try {
    checkSize(name, statSync(path).size);
    return decodeScript(name, readFileSync(path));
  } catch (error) {
    throw fileError('read', name, error);
  }
}
