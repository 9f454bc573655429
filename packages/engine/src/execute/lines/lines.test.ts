import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatter } from '@skep/core';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { engineWith } from '../../../test/queries/sql.js';
import * as lines from './lines.js';

const orNull = (values) => fc.option(values, { freq: 8 });
const plainText = fc.string({ unit: fc.constantFrom(...'aNE,|\\\t\x01\x7fé\u07ff\u0800巴\ufeff😀'), maxLength: 3 });
const text = fc.oneof(
  { weight: 40, arbitrary: plainText },
  { weight: 8, arbitrary: fc.constantFrom('\\N', 'NULL', 'nil', '\ufeff', 'a'.repeat(5000)) },
  { weight: 1, arbitrary: fc.constantFrom('a\n', '\r', '\ud83d', 'a\ude00') },
);
const row = fc.record({
  s: orNull(text),
  i: orNull(fc.oneof(fc.integer(), fc.constantFrom(0, 9, 10, -100, 1e9, -(2 ** 31)))),
  n: orNull(fc.oneof(fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }), fc.constantFrom(2n ** 31n, -7n))),
  x: orNull(
    fc.oneof(
      fc.double(),
      fc.integer().map((hundredths) => hundredths / 100),
      fc.constantFrom(0, -0, 0.01, 0.001, 0.1 + 0.2, 9_999_999.99, 1e7),
    ),
  ),
});
const rows = fc.array(row, { minLength: 1, maxLength: 4 });
const TYPES = { s: 'string', i: 'int', n: 'bigint', x: 'double' };
const COLUMNS = 's, i, n, x, i > 0 AS b, float(x) AS f, cast(x AS DECIMAL(12, 3)) AS d, cast(s AS CHAR(2)) AS c';

it('prints what the formatters do', { timeout: 60_000 }, async () => {
  const { engine } = await engineWith();
  engine.addRows('r', fc.sample(row, { seed: 6, numRuns: 3000 }), TYPES);
  const [printed, expected] = [[], []];
  await engine.execute(`SELECT ${COLUMNS}, array(s) FROM r`, {
    async onRows({ columns, batches, printed: bytes }) {
      for await (const piece of bytes) printed.push(piece);
      const cells = columns.map(({ type }) => formatter(type));
      for await (const batch of batches)
        for (const values of batch) expected.push(`${cells.map((cell, i) => cell(values[i])).join('\t')}\n`);
    },
  });
  expect(expected).toHaveLength(3000);
  expect(Buffer.concat(printed).toString('latin1')).toBe(Buffer.from(expected.join('')).toString('latin1'));
});

it('writes or refuses what the row encoder does, from strings and from bytes', { timeout: 120_000 }, async () => {
  const { engine, folder, error } = await engineWith();
  const canMakeLines = vi.spyOn(lines, 'canMakeLines');
  onTestFinished(() => canMakeLines.mockRestore());
  async function written(layout, source) {
    const failure = await error(`INSERT OVERWRITE DIRECTORY 'out' ${layout} SELECT ${COLUMNS} FROM ${source}`);
    if (failure !== 'no error') return failure;
    return readdirSync(join(folder, 'out')).map((name) => readFileSync(join(folder, 'out', name), 'latin1'));
  }
  const layout = fc
    .tuple(
      fc.constantFrom('\\001', '\\t', ',', 'E'),
      fc.constantFrom('', "ESCAPED BY '\\\\'", "ESCAPED BY '|'"),
      fc.constantFrom('\\\\N', '', 'nil'),
    )
    .map(
      ([by, escaping, nil]) => `ROW FORMAT DELIMITED FIELDS TERMINATED BY '${by}' ${escaping} NULL DEFINED AS '${nil}'`,
    );
  const property = fc.asyncProperty(rows, layout, async (data, clause) => {
    engine.addRows('r', data, TYPES);
    const copy =
      "DROP TABLE IF EXISTS f; CREATE TEMPORARY TABLE f ROW FORMAT DELIMITED FIELDS TERMINATED BY ';' AS SELECT * FROM r";
    for (const source of (await error(copy)) === 'no error' ? ['r', 'f'] : ['r']) {
      const fast = await written(clause, source);
      expect(canMakeLines).toHaveLastReturnedWith(true);
      canMakeLines.mockReturnValueOnce(false);
      expect(fast).toEqual(await written(clause, source));
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});
