import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratch } from '../../../test/formats/files.js';
import { Spans } from '../../formats/text/spans.js';
import { openEngine } from '../../index.js';

const { put } = scratch();
const TYPES = [
  'tinyint',
  'int',
  'bigint',
  'double',
  'decimal(9,2)',
  'boolean',
  'string',
  'string',
  'varchar(2)',
  'date',
];

const number = fc.oneof(fc.stringMatching(/^-?\d{1,20}(\.\d{1,17})?$/), fc.stringMatching(/^-?\d{1,3}$/));
const rarely = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 12 }, fc.constantFrom(...odd));
const wanted = fc.subarray([0, 1, 2]).map((all) => [1, ...all.map((i) => `c${i}`)]);

/** A file in UTF-16 is never read in place. Gives the share of the property's runs in which the other was. */
async function compareEncodings(table, open, numRuns) {
  const keep = vi.spyOn(Spans.prototype, 'keep');
  onTestFinished(() => keep.mockRestore());
  let inPlace = 0;
  const property = fc.asyncProperty(table, wanted, async (made, columns) => {
    const outcomes = [];
    keep.mockClear();
    for (const encoding of ['utf-8', 'utf-16le']) {
      const path = put(Buffer.from(`\ufeff${made.text}`, encoding));
      const notices = [];
      const engine = await openEngine({ onNotice: (notice) => notices.push(notice.replace(path, '')) });
      const rows = await open(engine, path, encoding, made)
        .then(() => engine.run(`SELECT ${columns} FROM t`))
        .then(
          ([result]) => result.rows,
          (error) => error.message.replace(path, ''),
        );
      engine.close();
      outcomes.push({ rows, notices });
    }
    if (keep.mock.calls.length > 0) inPlace++;
    expect(outcomes[0]).toEqual(outcomes[1]);
  });
  await fc.assert(property, { seed: 7, numRuns });
  return inPlace / numRuns;
}

function withSerde(serde) {
  return (engine, path, encoding, { types = ['string', 'string', 'string'], properties = '' }) =>
    engine.run(`CREATE EXTERNAL TABLE t (${types.map((type, i) => `c${i} ${type}`)})
      ROW FORMAT SERDE '${serde}' WITH SERDEPROPERTIES ('serialization.encoding'='${encoding}'${properties})
      LOCATION '${path}'`);
}

const quotedText = fc.constantFrom('', '巴中', '😀', '""', '"a,b"', '"7"', '"say ""so"""', '""""', '"""é"');
const oddFields = ['"two\nlines"', '"a\r\nb"', 'a"b', '"a"b', ' "a" ', 'a\\"b', '"a\\"', 'a\tb', ' ', '"', '""a'];

function csvText(fields, newlines) {
  const line = fc.tuple(fields, newlines).map(([cells, newline]) => cells.join() + newline);
  return fc.array(line, { maxLength: 12, size: 'max' }).map((lines) => lines.join(''));
}

it('reads what the plain reader does with OpenCSVSerde', async () => {
  const fields = fc.array(rarely(fc.oneof(number, quotedText), ...oddFields), { maxLength: 5 });
  const table = fc.record({ text: csvText(fields, fc.constantFrom('\n', '\r\n', '\r')) });
  expect(await compareEncodings(table, withSerde('org.apache.hadoop.hive.serde2.OpenCSVSerde'), 200)).toBeGreaterThan(
    0.5,
  );
}, 60_000);

it('reads what the plain reader does from a CSV file with no DDL', async () => {
  const fields = fc.tuple(
    rarely(number, '', '""', '"3"', ' 4'),
    rarely(quotedText, ...oddFields),
    rarely(number, '', '"1.5"'),
  );
  const text = csvText(fields, rarely(fc.constantFrom('\n', '\r\n'), '\n\n', '\n,,\n', '\n,\u3000,\n'));
  const table = fc.record({ text: text.map((lines) => `c0,c1,c2\n${lines}`) });
  const open = (engine, path, encoding) => engine.addFile('t', path, { format: 'csv', encoding, header: true });
  expect(await compareEncodings(table, open, 200)).toBeGreaterThan(0.4);
}, 60_000);

it('reads what the plain reader does with JsonSerDe', async () => {
  const texts = ['""', '"巴中"', '"12"', '"2024-02-29"', '"a\\"\\u00e9\\ud83d\\ude00\\n中"', '"\\u0031"', '"a\tb"'];
  const usual = fc.oneof(number, fc.constantFrom('null', 'true', '1e3', 'NaN', ...texts));
  const value = rarely(usual, '[1, {"a": "]"}]', '{}', '"\\x"', '"\\u12"', '"open', 'nul', '1.', '');
  const key = fc.constantFrom('"c0":', '"c1":', '"c2":', '"C1" : ', '"c\\u0032":', '"":', '"_col0":', '"别的":');
  const object = fc.array(fc.tuple(key, value), { maxLength: 4 }).map((all) => `{${all.map((pair) => pair.join(''))}}`);
  const table = fc.record({
    text: fc.array(rarely(object, '', ' ', '{} x', '[]'), { maxLength: 12, size: 'max' }).map((all) => all.join('\n')),
    types: fc.array(fc.constantFrom(...TYPES), { minLength: 3, maxLength: 3 }),
    properties: fc.constantFrom('', ", 'ignore.malformed.json'='true'", ", 'ignore.malformed.json'='true'"),
  });
  expect(await compareEncodings(table, withSerde('org.openx.data.jsonserde.JsonSerDe'), 200)).toBeGreaterThan(0.5);
}, 60_000);

it('keeps the order of rows, and counts lines, across chunks and records that span them', async () => {
  const record = (i) => (i % 997 === 0 ? `${i},"行\n${'x'.repeat(i % 5000)}"` : `${i},"行,${i}"`);
  const lines = Array.from({ length: 100_000 }, (_, i) => record(i));
  const select = async (text) => {
    const engine = await openEngine();
    onTestFinished(() => engine.close());
    await withSerde('org.apache.hadoop.hive.serde2.OpenCSVSerde')(engine, put(text), 'utf-8', {});
    return (await engine.run('SELECT c0, c1 FROM t'))[0].rows.map(({ c0, c1 }) => `${c0},"${c1}"`);
  };
  expect((await select(lines.join('\n'))).join('\n')).toBe(lines.join('\n'));
  await expect(select(`${lines.join('\n')}\n1,"open\n2,b`)).rejects.toThrow('line 100102: a quote is never closed');
});
