import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { HIVE_TEXT, LOSSLESS_TEXT, PLAIN_TEXT } from '../../src/formats/format.js';
import { inferTable } from '../../src/formats/infer/index.js';
import { MAX_FIELDS, MAX_JSON_NESTING, MAX_LINE_BYTES } from '../../src/formats/limits.js';
import { read, scratch, strings } from './files.js';

const { file, put, write, failure } = scratch();
const MEBIBYTE = 1024 * 1024;

/** A small gzip file that unpacks to eight gigabytes: only a reader that gives up early gets through it. */
function endless(start: string, filler: string): Buffer {
  const member = gzipSync(Buffer.alloc(8 * MEBIBYTE, filler));
  return Buffer.concat([gzipSync(start), ...Array(1024).fill(member)]);
}

describe('limits', () => {
  it('allow a line of several megabytes', async () => {
    const line = '巴'.repeat(2 * MEBIBYTE);
    const { rows } = await read(file(`a\n${line}\nb`, HIVE_TEXT), strings('s'), { splitBytes: MEBIBYTE });
    expect(rows.map(([text]) => text.length)).toEqual([1, line.length, 1]);
  });

  it('refuse a gzip file that never ends a line', async () => {
    expect(await failure(read(file(endless('a\n', 'x'), HIVE_TEXT), strings('s')))).toBe(
      'FILE line 2 is longer than the limit of 64 MiB. Check that it is text with line breaks.',
    );
  });

  it('refuse a quote that is never closed', async () => {
    const source = put(endless('a,b\n1,"up\n', `${'x'.repeat(1023)}\n`));
    expect(await failure(inferTable(source))).toMatch(
      /^FILE line 2: a quote is not closed within the limit of 64 MiB\./,
    );
  });

  it('refuse a JSON object that is never closed', async () => {
    expect(await failure(inferTable(put(endless('[\n{"a": "', 'x'))))).toBe(
      'FILE line 2: an object is longer than the limit of 64 MiB.',
    );
  });

  it('refuse JSON that nests too deep, and allow it up to there', async () => {
    const nested = (depth) => file(`{"a":${'['.repeat(depth)}${']'.repeat(depth)}}`, { kind: 'json', ...PLAIN_TEXT });
    expect((await read(nested(MAX_JSON_NESTING - 1), strings('b'))).rows).toEqual([[null]]);
    expect(await failure(read(nested(MEBIBYTE), strings('b')))).toContain(
      'nested deeper than the limit of 1000 levels',
    );
  });

  it('refuse too many columns', async () => {
    const names = Array.from({ length: MAX_FIELDS + 1 }, (_, i) => `c${i}`);
    expect(await failure(inferTable(put(names.join())))).toBe('FILE line 1 has more fields than the limit of 20000.');
    expect(await failure(inferTable(put(`${'a,b\n'.repeat(50_000)}${','.repeat(MEBIBYTE)}`)))).toBe(
      'FILE line 50001 has more fields than the limit of 20000.',
    );
    expect(await failure(inferTable(put(names.map((name) => `{"${name}":1}\n`).join(''))))).toBe(
      'FILE line 20001: the records have more keys than the limit of 20000.',
    );
  });

  it('refuse to write a line that could not be read', async () => {
    expect(await failure(write(LOSSLESS_TEXT, strings('a', 'b'), [['', 'x'.repeat(MAX_LINE_BYTES)]]))).toMatch(
      /^Column b holds a value that takes its line past the limit of 64 MiB/,
    );
  });
});
