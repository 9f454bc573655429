import fc from 'fast-check';
import { expect, it } from 'vitest';
import { engineWith } from '../../../test/queries/sql.js';
import { BYTE_CHUNK_BYTES, ByteChunk } from '../../formats/text/byte-chunk.js';

const ascii = fc.oneof(fc.stringMatching(/^(?:[ab]{0,9}|[-.09]{0,3}|[09]{8,11})$/), fc.constant('\\N'));
const wide = fc.string({ unit: fc.constantFrom(...'aéÿ巴\uffff😀'), maxLength: 5 });

function lines(field, numRuns) {
  return fc.sample(fc.array(field, { minLength: 1, maxLength: 4 }), { seed: 6, numRuns });
}

/** The same keys come as bytes, decoded, in a chunk too long to load, beside an escape, and as bytes again. */
const LINES = [
  ...lines(ascii, 6000),
  ...lines(fc.oneof(ascii, wide), 12_000),
  ['a', 'é'.repeat(BYTE_CHUNK_BYTES), '巴'.repeat(100)],
  ['a\\b', 'b', 'a'],
  ...lines(ascii, 9000),
];

const QUERIES = [
  ...['=', '<>', '<', '<=', '>', '>=', '<=>'].flatMap((is) => [
    `SELECT count(*), count(b) FROM $ WHERE a ${is} 'ab'`,
    `SELECT count(*) FROM $ WHERE '\uffff' ${is} b`,
    `SELECT count(*) FROM $ WHERE a ${is} c`,
  ]),
  "SELECT count(*) FROM $ WHERE a IN ('', 'é', '😀') OR b BETWEEN 'ÿ' AND '😀' OR c IS NULL",
  'SELECT sum(CAST(a AS INT)), sum(CAST(b AS BIGINT)), max(CAST(c AS DOUBLE)), count(CAST(a AS TINYINT)) FROM $',
  'SELECT min(a), max(a), min(c), max(c) FROM $',
  'SELECT a, count(*), min(b), max(c), count(DISTINCT c) FROM $ GROUP BY a',
  'SELECT a, c, max(concat(a, b, c)) FROM $ GROUP BY a, c',
  'SELECT a, n FROM $ JOIN (SELECT c AS k, count(*) AS n FROM plain GROUP BY c) counts ON a = k',
  'SELECT b, a FROM $ ORDER BY b DESC, a',
];

it('gives what the plain reader does, whichever way each chunk is read', { timeout: 120_000 }, async () => {
  // A delimiter of two characters is left to the plain reader.
  const delimiters = Object.entries({ fused: '|', plain: '||' });
  const files = delimiters.map(([name, delimiter]) => [name, LINES.map((line) => line.join(delimiter)).join('\n')]);
  const { engine, rows } = await engineWith([], Object.fromEntries(files));
  for (const [name, delimiter] of delimiters) {
    await engine.run(`CREATE TEMPORARY EXTERNAL TABLE ${name} (a STRING, b STRING, c STRING)
      ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.MultiDelimitSerDe'
      WITH SERDEPROPERTIES ('field.delim'='${delimiter}', 'escape.delim'='\\\\') LOCATION '${name}'`);
  }
  for (const query of QUERIES) {
    expect(await rows(query.replace('$', 'fused')), query).toEqual(await rows(query.replace('$', 'plain')));
  }
});

it('declines more chunks once decoding their fields has cost more than decoding them whole', () => {
  const [chunk, bytes] = [new ByteChunk(), Buffer.from('巴\n')];
  expect([chunk.load(bytes), chunk.isBetterDecoded(bytes)]).toEqual([true, false]);
  expect(chunk.string(0, 3)).toBe('巴');
  expect([bytes, Buffer.from('a\n')].map((next) => chunk.isBetterDecoded(next))).toEqual([true, false]);
});
