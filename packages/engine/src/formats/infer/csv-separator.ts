import { SkepError } from '../../errors.js';
import { excerpt } from '../faults.js';
import type { CsvFormat } from '../format.js';
import type { TextChunk } from '../text/chunks.js';
import { commonest, sampleRecords } from './csv-sample.js';

const SEPARATORS = [',', '\t', ';', '|', '\x01'];

/** How many records a separator cuts into one and the same number of fields, if that is more than one. */
function agreement(path: string, sample: TextChunk, format: CsvFormat): number {
  const records = sampleRecords(path, sample, format);
  const { times } = commonest(records.map(({ cells }) => cells.length).filter((count) => count > 1));
  // A few lines that hold it are a column of text, and not a table.
  return times * 2 >= records.length || (records[0].cells.length > 1 && times > 1) ? times / records.length || 0 : 0;
}

/** The separator that gives the records the same number of fields. `format` has the one that the file's name suggests. */
export function findSeparator(path: string, sample: TextChunk, format: CsvFormat): string {
  const scores = SEPARATORS.map((separator) => agreement(path, sample, { ...format, separator }));
  const best = Math.max(...scores);
  const fitting = SEPARATORS.filter((_, i) => scores[i] === best);
  if (best === 0) return format.separator;
  // No text holds these by chance on every line.
  const certain = fitting.length === 1 ? fitting[0] : fitting.find((separator) => separator < ' ');
  if (certain !== undefined) return certain;
  throw new SkepError(
    `${path} could be separated by ${fitting.map(excerpt).join(' or ')}. Say which with the option delimiter.`,
  );
}
