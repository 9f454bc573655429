import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { openEngine } from '../../index.js';

const TYPES = ['tinyint', 'smallint', 'int', 'bigint', 'double', 'float', 'decimal(9,2)', 'boolean', 'string', 'date'];

const field = fc.oneof(
  fc.stringMatching(/^-?\d{1,20}(\.\d{0,17})?$/),
  fc.stringMatching(/^-?\d{1,5}(\.\d{1,2})?$/),
  fc.stringMatching(/^[-+.\deE ]{0,4}$/),
  fc.constantFrom('', '\\N', '\\Nx', '-0', '-0.0', '128', '-2147483648', 'true', '2024-02-29', '巴中', '😀', 'NaN'),
);

const table = fc.record({
  types: fc.array(fc.constantFrom(...TYPES), { minLength: 1, maxLength: 5 }),
  lines: fc.array(fc.array(field, { maxLength: 6 }), { maxLength: 30, size: 'max' }),
  wanted: fc.subarray([0, 1, 2, 3, 4]),
  nullText: fc.constantFrom('\\\\N', '', 'NaN'),
});

it('reads what the plain reader does', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'skep-scan-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const property = fc.asyncProperty(table, async ({ types, lines, wanted, nullText }) => {
    // A delimiter of two characters is left to the plain reader.
    const [fused, plain] = await Promise.all(
      ['|', '||'].map(async (delimiter) => {
        const path = join(folder, String(delimiter.length));
        writeFileSync(path, lines.map((line) => `${line.join(delimiter)}\n`).join(''));
        const notices = [];
        const engine = await openEngine({ onNotice: (notice) => notices.push(notice.replace(path, '')) });
        const [{ rows }] = await engine.run(`
          CREATE EXTERNAL TABLE t (${types.map((type, i) => `c${i} ${type}`)})
          ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.MultiDelimitSerDe'
          WITH SERDEPROPERTIES ('field.delim'='${delimiter}', 'serialization.null.format'='${nullText}') LOCATION '${path}';
          SELECT ${[1, ...wanted.filter((i) => i < types.length).map((i) => `c${i}`)]} FROM t`);
        engine.close();
        return { rows, notices };
      }),
    );
    expect(fused).toEqual(plain);
  });
  await fc.assert(property, { seed: 6, numRuns: 120 });
}, 60_000);
