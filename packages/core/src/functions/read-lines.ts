import type { CallContext } from './contract.js';

/** The lines of a text file of ADD FILE, whatever ends them, and with no byte order mark. */
export function readLines(context: CallContext, name: string, encoding = 'UTF-8'): string[] {
  const bytes = context.readFile(name);
  const decoder = new TextDecoder(encoding, { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw new Error(`${name} is not valid ${encoding}. Save it as ${encoding}, or convert it with iconv.`);
  }
  const lines = text.split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
