import type { DataFile } from '../data-file.js';
import type { TextFormat } from '../format.js';
import { withFile } from '../open-file.js';
import { isStreamed } from './byte-source.js';
import { afterLineFeed } from './lines.js';

/** The first position at which a text file may be cut: after its header, or at its end if it must be read whole. */
export function firstCut(file: DataFile<TextFormat>): number {
  const { path, size, format } = file;
  // From the middle of a CSV file, there is no telling whether a line break is inside quotes.
  if ((format.kind === 'csv' && !format.singleLine) || format.footerLines > 0 || isStreamed(file)) return size;
  const header = format.headerLines + (format.kind === 'csv' ? format.headerRecords : 0);
  return withFile(path, (open) => {
    let position = 0;
    for (let line = 0; line < header && position < size; line++) position = afterLineFeed(open, position, size);
    return position;
  });
}
