// What Hive accepts in silence, but seldom does what its author meant.

import { excerpt } from './faults.js';
import type { Format } from './format.js';
import { tableFormat } from './from-storage.js';
import type { StorageClause } from './storage-clause.js';
import { TableProperties } from './table-properties.js';
import { decodedPieces } from './text/decoded-pieces.js';

export function storageNotices(storage: StorageClause): string[] {
  const format = tableFormat(storage);
  const declared = new TableProperties(storage).text('field.delim') ?? '';
  if (format.kind !== 'delimited' || !declared.startsWith(format.fieldDelimiter)) return [];
  if (declared !== format.fieldDelimiter) {
    return [
      `As in Hive, only the first character of ${excerpt(declared)} separates fields. To use all of it, declare ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.MultiDelimitSerDe' WITH SERDEPROPERTIES ('field.delim'='...').`,
    ];
  }
  return declared > '\xff' && !storage.serde?.endsWith('MultiDelimitSerDe')
    ? [`Hive would not find the delimiter ${excerpt(declared)}. On a cluster, use MultiDelimitSerDe.`]
    : [];
}

/** For a file that is loaded into a table of several columns. */
export async function missingDelimiter(path: string, format: Format): Promise<string | undefined> {
  if (format.kind !== 'delimited' && format.kind !== 'csv') return undefined;
  const delimiter = format.kind === 'csv' ? format.separator : format.fieldDelimiter;
  const pieces = decodedPieces(path, { ...format, replaceInvalid: true });
  // Whatever keeps the file from being read is for a query to report.
  const { value: start = '' } = await pieces.next().catch(() => ({ value: '' }));
  await pieces.return(undefined);
  if (start.trim() === '' || start.includes(delimiter)) return undefined;
  return `${path} begins with ${excerpt(start)} and lacks the table's delimiter ${excerpt(delimiter)}, so all columns but the first will be NULL. Check the table's ROW FORMAT.`;
}
