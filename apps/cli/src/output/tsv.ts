import { formatter } from '@skep/core';
import type { Heading, Renderer } from './format.js';
import { lines } from './lines.js';

/** What the `hive` command prints. Nothing is escaped. */
export function tsv({ columns, hiveHeader }: Heading): Renderer {
  const cells = columns.map(({ type }) => formatter(type));
  return { head: hiveHeader ? `${hiveHeader.join('\t')}\n` : '', rows: lines(cells, { between: '\t', close: '\n' }) };
}
