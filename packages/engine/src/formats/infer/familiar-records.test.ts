import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { csvLayout } from './csv-layout.js';
import { surveyNotices } from './csv-notices.js';
import { CsvSurvey } from './csv-survey.js';

const USUAL = [
  ['1', '-20', '300'],
  ['1999999999'],
  ['1.5', '22.25', '3'],
  ['1234567890.12345', '0.1234567890123'],
  ['2024-01-31', '2023-02-28', ''],
  ['2024-01-01 08:00:00'],
  ['true', 'false'],
  ['word', '中文'],
  ['"a,b"', '"say ""so"""'],
  ['"7"'],
  ['"a\nb"', 'c'],
  [''],
];
const ODD = [
  ...USUAL.flat(),
  ...[
    '2147483648',
    '007',
    '1.',
    '1.125',
    '1e+3',
    '1234567890.1234567891',
    ' 1',
    '2023-02-29',
    '2023-04-31',
    '2023-12-31',
    '2024-01-01 24:00:00',
  ],
  ...['TRUE', ' ', '""', '"two\nlines"', 'a"b', '"a"b', '1,2', 'Total', '\u3000'],
];

async function findings(path) {
  const file = { path, size: statSync(path).size };
  const layout = await csvLayout(file, ',', { delimiter: ',', header: true });
  const survey = await CsvSurvey.of(file, layout, layout.format);
  const { guesses, isPlain, allQuoted, singleLine } = survey;
  return { guesses, isPlain, allQuoted, singleLine, notices: surveyNotices('f', ['a', 'b'], survey) };
}

test('skipping familiar records changes no finding of a survey', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'skep-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'f.csv');
  const [skip, add] = ['skip', 'add'].map((method) => vi.spyOn(CsvSurvey.prototype as never, method as never));
  onTestFinished(() => void vi.restoreAllMocks());
  const added = [0, 0];
  const [usual, odd] = [fc.constantFrom(...USUAL), fc.option(fc.constantFrom(...ODD), { freq: 2 })];
  const property = fc.asyncProperty(
    fc.tuple(usual, usual),
    fc.tuple(odd, odd),
    fc.constantFrom(0, 0, 5),
    fc.constantFrom('\n', '\r\n', '\n,\n'),
    async (columns, late, after, newline) => {
      const line = (row, odds = []) => columns.map((texts, i) => odds[i] ?? texts[row % texts.length]).join();
      const lines = Array.from({ length: 300 }, (_, row) => line(row, row === 299 - after ? late : []));
      writeFileSync(path, `a,b\n${lines.join(newline.length > 2 ? '\n' : newline)}${newline}`);
      const outcomes = [];
      for (const way of [0, 1]) {
        add.mockClear();
        if (way === 0) skip.mockReset();
        else skip.mockImplementation(((_, start) => start) as never);
        outcomes.push(await findings(path).catch(String));
        added[way] += add.mock.calls.length;
      }
      expect(outcomes[0]).toEqual(outcomes[1]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(added[0]).toBeLessThan(added[1] * 0.7);
}, 60_000);
