import { gzipSync } from 'node:zlib';
import { INT } from '@skep/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HIVE_TEXT } from '../../src/formats/format.js';
import { readTextChunks } from '../../src/formats/text/chunks.js';
import { columnsOf, dataFile, read, scratch, splitFile, strings } from './files.js';

const { file, put, failure } = scratch();
const LINE = strings('line');
const GBK_CITY = Buffer.from('b0cdd6d00a', 'hex');
const lines = async (content, options = {}) =>
  (await read(file(content, { ...HIVE_TEXT, ...options }), LINE)).rows.flat();

describe('text chunks', () => {
  it('give each line once, with its number, however the file is cut', () => {
    const line = fc.tuple(
      fc.string({ unit: fc.constantFrom('a', 'é', '巴', '😀'), maxLength: 6 }),
      fc.constantFrom('\n', '\r\n', 'x\r'),
    );
    const layout = fc.record({
      lines: fc.array(line, { maxLength: 15 }),
      unended: fc.constantFrom('', 'z'),
      mark: fc.boolean(),
      packed: fc.boolean(),
      encoding: fc.constantFrom('utf-8', 'utf-8', 'utf-16le'),
      headerLines: fc.nat(2),
      footerLines: fc.constantFrom(0, 0, 2),
      splitBytes: fc.integer({ min: 1, max: 30 }),
      chunkBytes: fc.integer({ min: 1, max: 30 }),
    });
    const property = fc.asyncProperty(
      layout,
      async ({ lines, unended, mark, packed, splitBytes, chunkBytes, ...options }) => {
        const text = lines.flat().join('') + unended;
        const bytes = Buffer.from(mark && text ? `\ufeff${text}` : text, options.encoding);
        const found = [];
        for (const split of splitFile(
          file(packed ? gzipSync(bytes) : bytes, { ...HIVE_TEXT, ...options }),
          splitBytes,
        )) {
          for await (const chunk of readTextChunks(split, () => chunkBytes)) {
            expect(String.fromCharCode(...chunk.codes)).toBe(chunk.text);
            for (const match of chunk.text.matchAll(/.*\n/g)) found.push([chunk.lineAt(match.index), match[0]]);
          }
        }
        const all = (text.replace(/\r\n?/g, '\n').match(/.*\n|.+/g) ?? []).map((own, i) => [
          i + 1,
          `${own.trimEnd()}\n`,
        ]);
        expect(found).toEqual(all.slice(options.headerLines, Math.max(0, all.length - options.footerLines)));
      },
    );
    return fc.assert(property, { seed: 5, numRuns: 400 });
  });

  it('count lines from the top of the file for a misfit in a late split', async () => {
    const source = file(`${'1\r\n'.repeat(50_000)}x\n`, HIVE_TEXT);
    const { misfits } = await read(source, columnsOf({ n: INT }), { splitBytes: 40_000 });
    expect(misfits).toEqual(['FILE line 50001: "x" does not fit column n (int)']);
  });
});

describe('encodings', () => {
  it.each([
    ['GBK', GBK_CITY, '巴中'],
    ['ISO-8859-1', Buffer.from([0x80, 0xe9]), '\x80é'],
    ['windows-1252', Buffer.from([0x80, 0xe9]), '€é'],
    ['UTF-16', Buffer.from('feff5df4', 'hex'), '巴'],
  ])('reads %s', async (encoding, bytes, text) => {
    expect(await lines(bytes, { encoding })).toEqual([text]);
  });

  it('refuses GBK read as UTF-8, with the line and both settings', async () => {
    expect(await failure(lines(Buffer.concat([Buffer.from('a\n巴\n'), GBK_CITY])))).toBe(
      "FILE line 3 is not valid UTF-8. Give the file's encoding with a table property such as 'serialization.encoding'='GBK', or allow replacement characters with 'skep.invalid.bytes'='replace'.",
    );
  });

  it.each([
    ['GBK', '610aff0a'],
    ['UTF-16LE', '61000a0000d86100'],
  ])('finds the line that is not %s', async (encoding, hex) => {
    expect(await failure(lines(Buffer.from(hex, 'hex'), { encoding }))).toContain(
      `FILE line 2 is not valid ${encoding}.`,
    );
  });

  it('replaces invalid bytes when told to', async () => {
    expect(await lines(Buffer.from([0x61, 0xff]), { replaceInvalid: true })).toEqual(['a\ufffd']);
  });
});

describe('compression', () => {
  it('reads all the members of a gzip file', async () => {
    expect(await lines(Buffer.concat([gzipSync('a\n'), gzipSync('b\n')]))).toEqual(['a', 'b']);
  });

  it('refuses a gzip file that is cut short anywhere', async () => {
    const whole = gzipSync('a\nb\nc\n');
    for (let length = 1; length < whole.length; length++) {
      const cut = dataFile(put(whole.subarray(0, length), 'cut.gz'), HIVE_TEXT);
      expect(await failure(read(cut, LINE))).toMatch(/^FILE is a truncated or damaged gzip file/);
    }
  });

  it('names a codec that it lacks', async () => {
    expect(await failure(read(dataFile(put('BZh9', 'a.bz2'), HIVE_TEXT), LINE))).toBe(
      'FILE is compressed as .bz2, which skep cannot read. Unpack it, or use gzip.',
    );
  });
});
