// spark-sql prints the rows of all statements as one text. It echoes each SET too, which serves to tell them apart.

import { STRING } from '@skep/core';
import type { Row, RowSet } from '@skep/engine';
import { decodeRows } from '@skep/engine/plan';
import type { Job } from '../translate/job.js';
import type { Step } from '../translate/translator.js';

const MARK = 'skep.result';

/** For `printScript`. */
export function markResult({ sql, result }: Step, index: number): readonly string[] {
  return result ? ['SET hive.cli.print.header=false', `SET ${MARK}=${index}`, ...sql, `SET ${MARK}=end`] : sql;
}

/** Hands over each result. `onRows` must read its batches to the end, or break off. */
export async function readResults(
  job: Job,
  lines: AsyncGenerator<string>,
  onRows: (rows: RowSet, withHeader: boolean) => Promise<unknown>,
): Promise<void> {
  async function* batches(decode: (line: string) => Row[]): AsyncGenerator<Row[]> {
    for (let line = await lines.next(); !line.done && line.value !== `${MARK}\tend`; line = await lines.next())
      yield decode(line.value);
  }
  for await (const line of lines) {
    const result = line.startsWith(`${MARK}\t`) ? job.steps[Number(line.slice(MARK.length))]?.result : undefined;
    if (result === undefined) continue;
    const { columns, labels, encoded, withHeader } = result;
    const rows = encoded
      ? { columns, labels, batches: batches((block) => decodeRows(columns, Buffer.from(block, 'base64'))) }
      : textRows(columns, batches);
    await onRows(rows, withHeader);
  }
}

/** SHOW and DESCRIBE give what Spark prints, in as many columns as they have here. */
function textRows(fields: RowSet['columns'], batches: (decode: (line: string) => Row[]) => RowSet['batches']): RowSet {
  const columns = fields.map(({ name }) => ({ name, type: STRING }));
  const last = columns.length - 1;
  return {
    columns,
    batches: batches((line) => {
      const cells = line.split('\t');
      return [columns.map((_, i) => (i < last ? (cells[i] ?? '') : cells.slice(last).join('\t')))];
    }),
  };
}
