import { twoDigits } from '../values/calendar.js';
import { digitsEnd, digitsValue, twoDigitsAt } from '../values/digits.js';
import { formatOffset } from '../values/time-zone.js';
import { type Element, NO_MATCH } from './element.js';
import { Field, type Parsed } from './fields.js';
import { hasWordAt } from './names.js';

/** How an offset from UTC is written. Of hours, minutes and seconds, those past `least` are left out when zero. */
export interface OffsetForm {
  readonly least: 1 | 2;
  readonly most: 1 | 2 | 3;
  readonly separator: '' | ':';
  /** What stands for no offset. */
  readonly zero: string;
}

const UNITS = [3600, 60, 1];

function signAt(text: string, index: number): number {
  return text[index] === '+' ? 1 : text[index] === '-' ? -1 : 0;
}

function formatParts(offset: number, { least, most, separator, zero }: OffsetForm): string {
  const size = Math.abs(offset) - (Math.abs(offset) % UNITS[most - 1]);
  if (size === 0) return zero;
  let text = (offset < 0 ? '-' : '+') + twoDigits(Math.floor(size / 3600));
  for (let part = 1; part < least || size % UNITS[part - 1] !== 0; part++) {
    text += separator + twoDigits(Math.floor(size / UNITS[part]) % 60);
  }
  return text;
}

/** Reads the minutes and seconds at `start`, which follow a sign and hours. */
function parseRest(text: string, start: number, sign: number, hours: number, form: OffsetForm, into: Parsed): number {
  const { least, most, separator } = form;
  let size = hours * 3600;
  let index = start;
  let part = 1;
  for (; part < most && text.startsWith(separator, index); part++) {
    const value = twoDigitsAt(text, index + separator.length);
    if (value < 0 || value > 59) break;
    size += value * UNITS[part];
    index += separator.length + 2;
  }
  if (sign === 0 || hours < 0 || hours > 23 || part < least) return NO_MATCH;
  into.set(Field.offset, sign * size);
  return index;
}

/** Such as `+0800` or `Z`. */
export function offset(form: OffsetForm): Element {
  return {
    format: (moment) => formatParts(moment.offset, form),
    parse(text, index, into) {
      if (!hasWordAt(text, index, form.zero)) {
        return parseRest(text, index + 3, signAt(text, index), twoDigitsAt(text, index + 1), form, into);
      }
      into.set(Field.offset, 0);
      return index + form.zero.length;
    },
  };
}

/** `GMT+08:00` if `full`, otherwise `GMT+8`. */
export function gmtOffset(full: boolean): Element {
  const form: OffsetForm = { least: full ? 2 : 1, most: 3, separator: ':', zero: '' };
  return {
    format({ offset }) {
      if (offset === 0) return 'GMT';
      return `GMT${full ? formatOffset(offset) : formatParts(offset, form).replace(/^(.)0/, '$1')}`;
    },
    parse(text, index, into) {
      if (!hasWordAt(text, index, 'GMT')) return NO_MATCH;
      const sign = signAt(text, index + 3);
      if (sign === 0) {
        into.set(Field.offset, 0);
        return index + 3;
      }
      const end = digitsEnd(text, index + 4, 2);
      if (end < index + (full ? 6 : 5)) return NO_MATCH;
      return parseRest(text, end, sign, digitsValue(text, index + 4, end), form, into);
    },
  };
}
