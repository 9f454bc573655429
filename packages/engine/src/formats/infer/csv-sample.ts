import { CsvScanner, TOO_MANY_FIELDS } from '../csv/scanner.js';
import type { CsvFormat } from '../format.js';
import { tooManyFields } from '../limits.js';
import type { TextChunk } from '../text/chunks.js';

const SAMPLE_RECORDS = 200;

export interface SampleRecord {
  /** Where it begins in the sample. */
  readonly offset: number;
  readonly cells: readonly string[];
  /** How many cells there are up to the last that holds something. */
  readonly used: number;
  readonly followsBlank: boolean;
}

/** The first records that are not blank. A line whose quotes are faulty is cut at every separator. */
export function sampleRecords(path: string, sample: TextChunk, format: CsvFormat): SampleRecord[] {
  const quoted = new CsvScanner(format);
  const literal = new CsvScanner({ ...format, quote: '' });
  const records: SampleRecord[] = [];
  let followsBlank = false;
  for (let offset = 0; offset < sample.text.length && records.length < SAMPLE_RECORDS; ) {
    const next = quoted.scan(sample, offset);
    const end = next < 0 ? literal.scan(sample, offset) : next;
    if (end === TOO_MANY_FIELDS) throw tooManyFields(path, sample.lineAt(offset));
    const cells = (next < 0 ? literal : quoted).fields();
    const used = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (used > 0) records.push({ offset, cells, used, followsBlank });
    followsBlank = used === 0;
    offset = end;
  }
  return records;
}

/** The most frequent number and how often it occurs. Of two as frequent, the larger. */
export function commonest(numbers: readonly number[]): { value: number; times: number } {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [[value, times] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { value, times };
}
