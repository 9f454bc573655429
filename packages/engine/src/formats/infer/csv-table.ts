import { isFloatingType, isNumericType } from '@skep/core';
import { SkepError } from '../../errors.js';
import { QuoteError } from '../csv/records.js';
import type { DataFile } from '../data-file.js';
import { type CsvFormat, type Format, HIVE_TEXT } from '../format.js';
import { type CsvLayout, csvLayout } from './csv-layout.js';
import { surveyNotices } from './csv-notices.js';
import { CsvSurvey } from './csv-survey.js';
import type { DetectedFile, Inferred } from './inferred.js';
import { columnNames } from './names.js';
import { type InferOptions, textOptionsOf } from './options.js';
import type { SourceFile } from './sources.js';
import { TypeGuess } from './type-guess.js';

/** Tries the standard's quoting, then quotes escaped by a backslash, and then, where tabs separate, none at all. */
async function surveyQuoting(file: SourceFile, layout: CsvLayout, options: InferOptions): Promise<CsvSurvey> {
  const { format } = layout;
  const others: CsvFormat[] = [{ ...format, escape: '\\' }];
  if (options.quote === undefined && format.separator < ' ') others.push({ ...format, quote: '' });
  try {
    return await CsvSurvey.of(file, layout, format);
  } catch (error) {
    for (const other of error instanceof QuoteError ? others : []) {
      const survey = await CsvSurvey.of(file, layout, other).catch(() => undefined);
      if (survey !== undefined) return survey;
    }
    throw error;
  }
}

function numericColumns({ guesses }: CsvSurvey): number {
  return guesses.filter((guess) => isNumericType(guess.type)).length;
}

/** Takes a decimal mark only where the file leaves no doubt: `1,234` may be a fraction, a thousand or a list. */
async function surveyNumbers(file: SourceFile, layout: CsvLayout, plain: CsvSurvey): Promise<CsvSurvey> {
  const local = [...plain.firstTexts].filter(([, sighting]) => sighting.isLocalNumber);
  if (plain.format.decimalMark !== undefined || local.length === 0) return plain;
  const point = await CsvSurvey.of(file, layout, { ...plain.format, decimalMark: '.' });
  if (local.some(([index]) => isFloatingType(point.guesses[index].type))) return point;
  // Spreadsheets separate by semicolons exactly where the comma is taken for decimals.
  if (plain.format.separator !== ';' && !local.some(([, { text }]) => /[.\s']\d{3},/.test(text))) return plain;
  const comma = await CsvSurvey.of(file, layout, { ...plain.format, decimalMark: ',' });
  return numericColumns(comma) > Math.max(numericColumns(plain), numericColumns(point)) ? comma : plain;
}

/** Plain delimited text where that reads the same, since a query runs fastest on it. */
function formatOf({ format, isPlain, singleLine, allQuoted }: CsvSurvey, options: InferOptions): Format {
  const { separator, spaced, decimalMark, nullText, headerLines, headerRecords } = format;
  if (!isPlain || !singleLine || spaced || decimalMark !== undefined || nullText !== undefined) {
    return { ...format, singleLine, quotedEmptyIsNull: allQuoted };
  }
  const text = { ...textOptionsOf(options), headerLines: headerLines + headerRecords };
  return { ...HIVE_TEXT, ...text, fieldDelimiter: separator, nullText: '' };
}

export async function inferCsv(sources: readonly DetectedFile[], options: InferOptions): Promise<Inferred> {
  const files: DataFile[] = [];
  const notices: string[] = [];
  let names: string[] | undefined;
  const guesses: TypeGuess[] = [];
  for (const { file, format } of sources) {
    const layout = await csvLayout(file, format === 'tsv' ? '\t' : ',', options);
    if (layout === undefined) continue;
    const survey = await surveyNumbers(file, layout, await surveyQuoting(file, layout, options));
    // A separator at the end of each line makes no column.
    const width = Math.max(layout.required, survey.guesses.findLastIndex(({ kind }) => kind !== undefined) + 1);
    const own = columnNames(layout.headings.slice(0, width));
    names ??= own;
    if (own.join('\n') !== names.join('\n')) {
      throw new SkepError(
        `${file.path} has the columns ${own.join(', ')}, but ${files[0].path} has ${names.join(', ')}. Make them two tables.`,
      );
    }
    for (let i = 0; i < width; i++) {
      guesses[i] ??= new TypeGuess();
      guesses[i].merge(survey.guesses[i]);
    }
    files.push({ ...file, format: formatOf(survey, options) });
    notices.push(...layout.notices, ...surveyNotices(file.path, own, survey));
  }
  return { columns: (names ?? []).map((name, i) => ({ name, type: guesses[i].type })), files, notices };
}
