import { SkepError } from '../../errors.js';
import { excerpt } from '../faults.js';
import { type JsonFormat, PLAIN_TEXT, type TextOptions } from '../format.js';
import { lineLoader } from '../json/lines.js';
import { JsonFault, JsonScanner } from '../json/scanner.js';
import { readTextChunks, type TextChunk, textChunk } from '../text/chunks.js';
import type { DetectedFile, Inferred } from './inferred.js';
import { documentRecords } from './json-document.js';
import { JsonGuess } from './json-guess.js';
import { type InferOptions, textOptionsOf } from './options.js';
import type { SourceFile, Spool } from './sources.js';

export async function inferJson(
  sources: readonly DetectedFile[],
  options: InferOptions,
  spool: Spool,
): Promise<Inferred> {
  const scanner = new JsonScanner();
  const guess = new JsonGuess(scanner);
  const addRecord = (): void => guess.add();
  const text = textOptionsOf(options);

  const load = lineLoader();

  /** `place` names a line, by its number. */
  function addLines(lines: TextChunk, place: (line: number) => string): void {
    const { bytes, chunk } = load(lines);
    for (let start = 0; start < bytes.length; start = scanner.at) {
      scanner.start(bytes, start);
      try {
        scanner.record(addRecord);
      } catch (error) {
        throw error instanceof JsonFault
          ? new SkepError(`${place(chunk.lineAtByte(start))}: ${error.message}.`)
          : error;
      }
    }
  }

  async function* asLines(path: string): AsyncGenerator<string> {
    for await (const records of documentRecords(path, text)) {
      const lines = records.map((record) => `${record.text}\n`).join('');
      addLines(textChunk(lines), (line) => `${path}, in the object at line ${records[line - 1].line}`);
      yield lines;
    }
  }

  const found: { file: SourceFile; text: TextOptions }[] = [];
  for (const { file, isDocument } of sources) {
    if (isDocument) {
      found.push({ file: await spool.copy(file.path, asLines(file.path)), text: { ...PLAIN_TEXT, inferred: true } });
      continue;
    }
    const split = { file: { ...file, format: { kind: 'json' as const, ...text } }, start: 0, end: file.size };
    for await (const chunk of readTextChunks(split)) addLines(chunk, (line) => `${file.path} line ${line}`);
    found.push({ file, text });
  }
  const keys: [string, string][] = [];
  const columns = guess.fields('', keys);
  const formatOf = (own: TextOptions): JsonFormat => ({ kind: 'json', ...own, caseSensitive: true, keys });
  const notices = guess
    .mixedKeys()
    .map((key) => `${sources[0].file.path}: ${excerpt(key)} is a string because only some of its values are numbers.`);
  return { columns, files: found.map(({ file, text }) => ({ ...file, format: formatOf(text) })), notices };
}
