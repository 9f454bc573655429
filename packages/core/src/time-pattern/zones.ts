import { cached } from '../functions/cached.js';
import { TimeZone } from '../values/time-zone.js';
import { type Element, NO_MATCH } from './element.js';
import { Field } from './fields.js';
import { gmtOffset, offset } from './offsets.js';
import { standardOffset, zoneNamed, zoneNamer } from './zone-names.js';

const ID = /(?:GMT|UTC|UT)?[+-]\d\d:\d\d(?::\d\d)?|[a-z]+(?:\/[\w+-]+)+|[a-z]+/iy;
const NAME = /(?:[a-z-]+ ){1,3}Time|[a-z]+/iy;

function wordAt(text: string, index: number, form: RegExp): string {
  form.lastIndex = index;
  return form.exec(text)?.[0] ?? '';
}

function zoneParser(form: RegExp, find: (word: string) => TimeZone | null): Element['parse'] {
  const findOnce = cached(find);
  return (text, index, into) => {
    const word = wordAt(text, index, form);
    const zone = findOnce(word);
    if (zone === null) return NO_MATCH;
    into.zone = zone;
    return index + word.length;
  };
}

function nameFormatter(long: boolean): Element['format'] {
  const name = zoneNamer(long);
  return ({ zone, instant }) => name(zone, instant);
}

/** Such as `Asia/Shanghai`. */
export function zoneId(): Element {
  return { format: ({ zone }) => zone.id, parse: zoneParser(ID, TimeZone.find) };
}

/** Such as `PST`. DateTimeFormatter reads it as a region, so that `PST` in July is the same as `PDT`. */
export function zoneName(long: boolean): Element {
  const parseShort = zoneParser(ID, (word) => zoneNamed(word)?.zone ?? TimeZone.find(word));
  const parseLong = zoneParser(NAME, (word) => (word.includes(' ') ? (zoneNamed(word)?.zone ?? null) : null));
  return {
    format: nameFormatter(long),
    parse(text, index, into) {
      const end = long ? parseLong(text, index, into) : NO_MATCH;
      return end === NO_MATCH ? parseShort(text, index, into) : end;
    },
  };
}

/** SimpleDateFormat's `z` and `Z`. Each reads `+0800`, `GMT+8:00` and names, and a name means one fixed offset. */
export function simpleZone(style: 'offset' | 'short' | 'long'): Element {
  const numeric = offset({ least: 2, most: 2, separator: '', zero: '+0000' });
  const withGmt = gmtOffset(false);
  const find = cached(zoneNamed);
  const shortName = zoneNamer(false);
  const parseName: Element['parse'] = (text, index, into) => {
    const word = wordAt(text, index, NAME);
    const named = find(word);
    if (named === undefined) return NO_MATCH;
    // A name that the session's zone goes by means that zone: CST is not Chicago's to those in Shanghai.
    const zone = !word.includes(' ') && shortName(into.home, -1) === named.standard ? into.home : named.zone;
    into.set(Field.offset, standardOffset(zone) + (named.daylight ? 3600 : 0));
    return index + word.length;
  };
  return {
    format: style === 'offset' ? numeric.format : nameFormatter(style === 'long'),
    parse(text, index, into) {
      const parse = /[+-]/.test(text.charAt(index))
        ? numeric.parse
        : text.startsWith('GMT', index)
          ? withGmt.parse
          : parseName;
      return parse(text, index, into);
    },
  };
}
