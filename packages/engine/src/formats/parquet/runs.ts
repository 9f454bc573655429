// hyparquet writes out all of a run, however long it claims to be, so one flipped bit could keep it busy for minutes.

import type { DataPageHeader, Encoding, PageHeader } from 'hyparquet';
import { readVarInt } from 'hyparquet/src/thrift.js';
import { LENGTH_BYTES, readerOf } from './page.js';
import type { LeafShape } from './shape.js';

export type DataPageHeaderV2 = NonNullable<PageHeader['data_page_header_v2']>;

/** Writers pad the last run, though by far less. */
const MOST_PADDING = 2 ** 16;

function widthOf(level: number): number {
  return 32 - Math.clz32(level);
}

/** Walks the headers of the runs that a decoder would read for so many values. */
function checkRuns(bytes: Uint8Array, width: number, entries: number): void {
  const reader = readerOf(bytes);
  let seen = 0;
  while (seen < entries && reader.offset < bytes.length) {
    const header = readVarInt(reader);
    const [isPacked, count] = [header & 1, header >>> 1];
    seen += isPacked ? count * 8 : count;
    reader.offset += isPacked ? count * width : Math.ceil(width / 8);
  }
  if (seen > entries + MOST_PADDING) throw new Error('a run is longer than its page');
}

/** The decoder does not stop at the stated end of the levels, so neither does this. */
function checkLevelRuns(bytes: Uint8Array, highest: number, entries: number): void {
  if (highest > 0) checkRuns(bytes, widthOf(highest), entries);
}

export function hasRuns(encoding: Encoding): boolean {
  return encoding === 'RLE' || encoding.endsWith('_DICTIONARY');
}

function checkValueRuns(bytes: Uint8Array, encoding: Encoding, entries: number): void {
  const [start, width] = encoding === 'RLE' ? [LENGTH_BYTES, 1] : [1, bytes[0]];
  if (hasRuns(encoding)) checkRuns(bytes.subarray(start), width, entries);
}

/** For a page that is no longer compressed. */
export function checkFirstVersionRuns(page: Uint8Array, header: DataPageHeader, shape: LeafShape): Uint8Array {
  let rest = page;
  for (const highest of [shape.repetition, shape.definition].filter((level) => level > 0)) {
    checkLevelRuns(rest.subarray(LENGTH_BYTES), highest, header.num_values);
    rest = rest.subarray(LENGTH_BYTES + readerOf(rest).view.getUint32(0, true));
  }
  checkValueRuns(rest, header.encoding, header.num_values);
  return page;
}

/** For a page whose values, if they are in runs, are no longer compressed. */
export function checkSecondVersionRuns(page: Uint8Array, header: DataPageHeaderV2, shape: LeafShape): void {
  const definitions = page.subarray(header.repetition_levels_byte_length);
  checkLevelRuns(page, shape.repetition, header.num_values);
  checkLevelRuns(definitions, shape.definition, header.num_values);
  checkValueRuns(definitions.subarray(header.definition_levels_byte_length), header.encoding, header.num_values);
}
