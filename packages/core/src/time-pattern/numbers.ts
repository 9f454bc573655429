// The numeric fields of Java's DateTimeFormatter.

import { digitsEnd, digitsValue } from '../values/digits.js';
import { type Element, NO_MATCH, zeroPadded } from './element.js';
import { Field } from './fields.js';

export const ANY_WIDTH = 19;

export interface NumberForm {
  readonly field: Field;
  readonly least: number;
  readonly most: number;
  /** `plus` also writes a `+` before a number of more than `least` digits. */
  readonly sign?: 'minus' | 'plus';
  /** `fraction` is the first digits of the nanoseconds; `century` is the last two of a year from 2000 to 2099. */
  readonly part?: 'fraction' | 'century';
}

function formatNumber({ field, least, sign, part }: NumberForm): Element['format'] {
  const unit = 10 ** (9 - least);
  if (part === 'fraction') return (moment) => zeroPadded(Math.floor(moment.nanos / unit), least);
  if (part === 'century') return (moment) => zeroPadded(Math.abs(moment.get(field)) % 100, 2);
  const tooWide = sign === 'plus' ? 10 ** least : Number.POSITIVE_INFINITY;
  return (moment) => {
    const value = moment.get(field);
    if (value < 0) return `-${zeroPadded(-value, least)}`;
    return value >= tooWide ? `+${value}` : zeroPadded(value, least);
  };
}

function parseNumber({ field, least, most, sign, part }: NumberForm, reserved: number): Element['parse'] {
  const unit = part === 'fraction' ? 10 ** (9 - least) : 1;
  const base = part === 'century' ? 2000 : 0;
  return (text, index, into) => {
    const first = sign === undefined || index >= text.length ? '' : text[index];
    const negative = first === '-';
    const positive = first === '+' && sign === 'plus';
    const start = negative || positive ? index + 1 : index;
    const available = digitsEnd(text, start, most + reserved) - start;
    const width = Math.max(least, available - reserved);
    if (available < least || (sign === 'plus' && !negative && positive !== width > least)) return NO_MATCH;
    const value = digitsValue(text, start, start + width);
    if (negative && value === 0) return NO_MATCH;
    into.set(field, negative ? -value : base + value * unit);
    return start + width;
  };
}

function usualWidth({ field, least, most, part }: NumberForm): number | undefined {
  if (part !== undefined) return undefined;
  return least === most || (least === 4 && (field === Field.year || field === Field.yearOfEra)) ? least : undefined;
}

/** `adjoining` are the numbers right after it. If all have a fixed width, as in `yyyyMMdd`, it leaves them their digits. */
export function numeric(form: NumberForm, adjoining: readonly NumberForm[]): Element {
  const fixed = adjoining.every(({ least, most }) => least === most);
  const reserved = fixed ? adjoining.reduce((sum, { most }) => sum + most, 0) : 0;
  const width = usualWidth(form);
  return {
    digits: width === undefined ? undefined : { field: form.field, width },
    format: formatNumber(form),
    parse: parseNumber(form, reserved),
  };
}
