import { existsSync, readFileSync } from 'node:fs';
import { arrayType, DOUBLE, type HiveType, INT, mapType, STRING, TIMESTAMP, Timestamp } from '@skep/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tableFormat, writtenFormat } from '../../src/formats/from-storage.js';
import { openWriter } from '../../src/formats/writer.js';
import { anyTable, anyText } from './arbitrary.js';
import { columnsOf, context, read, scratch, storage, strings } from './files.js';

const { write, failure, path } = scratch();
const RUNS = { seed: 5, numRuns: Number(process.env.SKEP_PROPERTY_RUNS ?? 200) };
const DEFAULT = writtenFormat(storage());
const PARQUET = writtenFormat(storage({}, { storedAs: 'PARQUET' }));
const serde = (name, properties = {}) =>
  writtenFormat(storage(properties, { serde: `org.apache.hadoop.hive.serde2.${name}` }));
const delimited = (properties) => writtenFormat(storage({ 'field.delim': ',', ...properties }));

async function expectEqualAfterTrip(format, { columns, rows }) {
  expect(await read(await write(format, columns, rows), columns, { splitBytes: 100 })).toEqual({ rows, misfits: [] });
}

describe('any value of any type reads back equal', () => {
  it.each([
    ['the default format', DEFAULT, { nullKeys: true }],
    ['Parquet', PARQUET, {}],
    ['JSON', serde('JsonSerDe'), {}],
  ])('from %s', (_, format, options) =>
    fc.assert(
      fc.asyncProperty(anyTable(options), (table) => expectEqualAfterTrip(format, table)),
      RUNS,
    ),
  );

  it.each([DEFAULT, PARQUET])('at the deepest nesting that a type may have, from $kind', (format) => {
    let [type, value]: [HiveType, unknown] = [STRING, '\x80\xff'];
    for (let level = 0; level < 99; level++) {
      [type, value] = level % 2 ? [arrayType(type), [value, null]] : [mapType(INT, type), new Map([[1, value]])];
    }
    return expectEqualAfterTrip(format, { columns: columnsOf({ type }), rows: [[value]] });
  });

  it('with the sign of a zero that repeats, from Parquet', () => {
    const rows = Array.from({ length: 100 }, (_, i) => [i % 2 ? 0 : -0]);
    return expectEqualAfterTrip(PARQUET, { columns: columnsOf({ d: DOUBLE }), rows });
  });
});

describe('a declared format', () => {
  it.each([
    {},
    { 'escape.delim': '\\' },
    { 'field.delim': '||' },
    { 'field.delim': '||', 'escape.delim': '\\' },
    { 'field.delim': ' ', 'mapkey.delim': ':', 'collection.delim': '|', 'escape.delim': '\\' },
    { 'collection.delim': ',', 'serialization.null.format': '' },
    { 'escape.delim': '\\', 'serialization.null.format': 'N' },
    { 'serialization.last.column.takes.rest': 'true', 'serialization.encoding': 'GBK' },
  ])('either holds a row or refuses it, with %j', async (properties) => {
    const format = properties['field.delim'] ? serde('MultiDelimitSerDe', properties) : delimited(properties);
    let held = 0;
    const property = fc.asyncProperty(anyTable({ nullKeys: true, depth: 1 }), async ({ columns, rows }) => {
      try {
        await expectEqualAfterTrip(format, { columns, rows: rows.slice(0, 2) });
        held++;
      } catch (error) {
        if (!/^Column c\d holds /.test(error.message)) throw error;
      }
    });
    await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 2 });
    expect(held).toBeGreaterThan(RUNS.numRuns / 10);
  });

  it('holds any text as OpenCSVSerde', () => {
    const rows = fc.array(fc.tuple(anyText, anyText));
    const columns = strings('a', 'b');
    return fc.assert(
      fc.asyncProperty(rows, (rows) => expectEqualAfterTrip(serde('OpenCSVSerde'), { columns, rows })),
      RUNS,
    );
  });

  const ESCAPE = "Add ESCAPED BY '\\\\' to the ROW FORMAT, or";
  it.each([
    [
      {},
      'a\nb',
      `a line break (in "a\\nb"), which this format cannot store. ${ESCAPE} take it out with regexp_replace.`,
    ],
    [
      {},
      'a,b',
      `the delimiter "," (in "a,b"), which this format cannot store. ${ESCAPE} take it out with regexp_replace.`,
    ],
    [
      {},
      '\\N',
      `the text that stands for NULL ("\\\\N"), which this format cannot store. ${ESCAPE} make it NULL with nullif.`,
    ],
    [
      { 'serialization.encoding': 'GBK' },
      '😀',
      `text that is not GBK ("😀"), which this format cannot store. Set 'serialization.encoding' to UTF-8.`,
    ],
  ])('names the column and the mend: %j, %j', async (properties, value, message) => {
    expect(await failure(write(delimited(properties), strings('id', 'note'), [['1', value]]))).toBe(
      `Column note holds ${message}`,
    );
  });

  it('refuses a time that its own patterns would misread', async () => {
    const format = delimited({ 'timestamp.formats': 'yyyy-dd-MM HH:mm:ss' });
    const written = write(format, columnsOf({ at: TIMESTAMP }), [[Timestamp.of('2024-01-02 03:04:05')]]);
    expect(await failure(written)).toMatch(
      /^Column at holds 2024-01-02 03:04:05, a time that its patterns would misread/,
    );
  });

  it.each(['GBK', 'UTF-16', 'UTF-16BE', 'Big5'])('is written in %s', async (encoding) => {
    const file = await write(delimited({ 'serialization.encoding': encoding }), strings('city'), [['巴中']]);
    expect(readFileSync(file.path, 'utf8')).not.toContain('巴');
    expect((await read(file, strings('city'))).rows).toEqual([['巴中']]);
  });

  it('gets a header and a footer if it skips them, so that no row is lost', async () => {
    const clause = storage({ 'field.delim': ',', 'skip.header.line.count': '1', 'skip.footer.line.count': '1' });
    const file = await write(writtenFormat(clause), strings('a', 'b'), [['1', '2']]);
    expect(readFileSync(file.path, 'utf8')).toBe('a,b\n1,2\n\n');
    expect((await read({ ...file, format: tableFormat(clause) }, strings('a', 'b'))).rows).toEqual([['1', '2']]);
  });
});

describe('a writer', () => {
  it.each([DEFAULT, PARQUET])('refuses half of a surrogate pair in $kind', async (format) => {
    expect(await failure(write(format, strings('s'), [['\ud800']]))).toMatch(
      /^Column s holds .* half of a surrogate pair/,
    );
  });

  it('leaves nothing behind when aborted', async () => {
    const target = path();
    const writer = openWriter(target, DEFAULT, strings('s'), context);
    await writer.write([['x'.repeat(100_000)]]);
    await writer.abort();
    expect(existsSync(target)).toBe(false);
  });
});
