// A column that is a string against all appearances sorts and sums in surprising ways, so the user is told why it is.

import { excerpt } from '../faults.js';
import type { CsvSurvey, Sighting } from './csv-survey.js';
import { timeKind } from './type-guess.js';

const DAY_OR_MONTH_FIRST = /^(?:\d\d?([/.-])\d\d?\1|\d\d?[ -]\p{L}{3,9},?[ -]|\p{L}{3,9} \d\d?, )\d{4}\b/u;
const NUMBER_WITH_UNIT = /^(?:\p{Sc} ?-?\d[\d.,]*|-?\d[\d.,]*(?: ?[%\p{Sc}]| \p{L}{1,3})|[０-９][０-９.．]*)$/u;
const ODD_NEGATIVE = /^(?:[−–]\d[\d.,]*|\(\d[\d.,]*\)|\d[\d.,]*-)$/;
const CODE = /^[0+]\d+$/;
const TOTAL = /^[\s",;|]*(?:(?:grand )?total|sum|合计|总计)[:"\s]*[,;|\t]/i;

/** Undefined where a string is no surprise. */
function advice({ text, isLocalNumber, outnumbered }: Sighting, name: string): string | undefined {
  if (outnumbered > 0 && text.toLowerCase() === name) return ' If that line repeats the header, delete it.';
  if (isLocalNumber) return ' If that is a number, set decimal=point or decimal=comma.';
  if (DAY_OR_MONTH_FIRST.test(text)) return ' To make it a time, give its pattern to unix_timestamp.';
  if (outnumbered > 0 && timeKind(text) !== 'text') return ' To make it a time, use CAST.';
  if (NUMBER_WITH_UNIT.test(text) || ODD_NEGATIVE.test(text))
    return ' To make it a number, use regexp_extract and CAST.';
  return outnumbered > 0 && !CODE.test(text)
    ? ' If that stands for a missing value, name it with null=TEXT.'
    : undefined;
}

export function surveyNotices(path: string, names: readonly string[], { firstTexts, last }: CsvSurvey): string[] {
  const notices = [...firstTexts].flatMap(([index, sighting]) => {
    const mend = advice(sighting, names[index]);
    if (mend === undefined) return [];
    return `${path}: column ${names[index]} is a string because line ${sighting.line()} has ${excerpt(sighting.text)}.${mend}`;
  });
  if (TOTAL.test(last.chunk.text.slice(last.start))) {
    notices.push(
      `${path} line ${last.chunk.lineAt(last.start)} looks like a row of totals. Set footer=1 to leave it out.`,
    );
  }
  return notices;
}
