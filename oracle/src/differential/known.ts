import { isAmong, kindOf, takesLooserType } from './looser.js';
import type { Outcome } from './outcome.js';

type Explains = (outcome: Outcome) => boolean;

const COMPARISONS = '= == <> != < <= > >= <=> is_not_distinct_from between in nullif';
const INEXACT = 'acos asin atan cbrt cos cosh exp ln log log10 log2 pow power sin sinh tan tanh';
const TAKE_ANYTHING_FOR_TEXT =
  /^(?:substring|(?:to_)?unix_timestamp|(?:from|to)_utc_timestamp|array_join|xpath|mask(?:_\w+_n)?)$/;
const STATISTICS = /^(?:std|var|corr|covar_|regr_)/;
const NUMBER = /^(?:tinyint|smallint|int|bigint|float|double|decimal)/;
const PAST_DOUBLE = /\d{16}/;

const isNull = (arg: string): boolean => arg === 'NULL' || arg.startsWith('if(false');
const hasKind = ({ types }: Outcome, kinds: string): boolean => types.some((type) => isAmong(kindOf(type), kinds));
const hiveSays = ({ hive }: Outcome, message: RegExp): boolean => message.test(hive.error ?? '');
const skepSays = ({ skep }: Outcome, message: RegExp): boolean => message.test(skep.error ?? '');
const sameType = ({ hive, skep }: Outcome): boolean => hive.type !== undefined && hive.type === skep.type;
const mentions = ({ args }: Outcome, pattern: RegExp): boolean => args.some((arg) => pattern.test(arg));

/** Whether both give doubles, at most this share of their size apart. */
function areWithin(outcome: Outcome, share: number): boolean {
  const [theirs, ours] = [outcome.hive, outcome.skep].map(({ value }) => Number(value ?? Number.NaN));
  return (
    sameType(outcome) &&
    isAmong(outcome.hive.type ?? '', 'float double') &&
    Math.abs(theirs - ours) <= share * Math.abs(theirs)
  );
}

/** Each key is the name of a row in docs/differences.md. */
export const KNOWN: Readonly<Record<string, Explains>> = {
  'Characters outside the BMP': (o) =>
    (isAmong(o.name, 'substr substring mid instr lpad rpad split str_to_map') || /^mask_\w+_n$/.test(o.name)) &&
    mentions(o, /🐝/) &&
    sameType(o),
  'Binary results': ({ name, hive, skep }) =>
    isAmong(name, 'concat substring') && hive.type === 'string' && skep.type === 'binary',
  'Padding of char': (o) => sameType(o) && hasKind(o, 'char') && o.hive.value?.trimEnd() === o.skep.value?.trimEnd(),
  'A char or varchar beside another type': (o) =>
    isAmong(o.name, 'array coalesce nvl if when') &&
    /char\(/.test(o.hive.type ?? '') &&
    o.skep.type === o.hive.type?.replace(/(?:var)?char\(\d+\)/, 'string') &&
    o.types.some((type) => !/char\(|^string|^void/.test(type)),
  'Long integers in functions': (o) =>
    isAmong(o.name, 'floor ceil ceiling width_bucket conv') && mentions(o, PAST_DOUBLE) && sameType(o),
  'Decimals past 20 whole digits': (o) =>
    mentions(o, /^9{38}BD/) &&
    (hiveSays(o, /add\(|precision out of|fastSignum/) || (sameType(o) && o.hive.value === null)) &&
    isAmong(
      o.name,
      `${INEXACT} avg width_bucket cast pmod ceil ceiling floor degrees radians sign sqrt regr_avgx regr_avgy`,
    ),
  'Spelling of doubles': (o) => areWithin(o, 0),
  'Last digit of a function': (o) => isAmong(o.name, INEXACT) && areWithin(o, 2 ** -51),
  'Rounding in statistics': (o) =>
    STATISTICS.test(o.name) && (areWithin(o, 1e-12) || (o.hive.value === 'Infinity' && o.skep.value === 'NaN')),
  'NaN in sets': (o) => o.name === 'collect_set' && o.hive.value?.replace(/(?<=NaN.*),NaN/g, '') === o.skep.value,
  'trunc of a number': (o) =>
    o.name === 'trunc' &&
    NUMBER.test(o.types[0]) &&
    (mentions(o, /E300|NaN|Infinity|\d{19}/) ||
      hiveSays(o, /Decimal precision out of/) ||
      (kindOf(o.types[0]) === 'decimal' && o.call.includes('col2'))),
  'Dates before 1583': (o) =>
    isAmong(o.name, '+ -') && mentions(o, /1582-/) && mentions(o, /MONTH|YEAR/) && sameType(o),
  'Times before 1970': (o) =>
    sameType(o) &&
    ((mentions(o, /1969-.*\.999/) &&
      isAmong(`${o.name}:${kindOf(o.hive.type ?? '')}`, '-:interval_day_time cast:decimal')) ||
      (o.name === 'tumbling_window' && o.args.length === 2 && mentions(o, /'(?:1969|1582)-/))),
  'Years outside 1 to 9999': (o) =>
    (/^\+\d{5}/.test(o.hive.value ?? '') && sameType(o)) ||
    (o.name === 'from_unixtime' && skepSays(o, /takes seconds/) && mentions(o, PAST_DOUBLE)),
  'Unknown time zone': (o) =>
    /^(?:from|to)_utc_timestamp$/.test(o.name) && hiveSays(o, /Invalid ID for|Unknown time-zone/),
  'Unsafe comparisons': (o) => isAmong(o.name, COMPARISONS) && hiveSays(o, /Unsafe compares/),
  'Meaningless comparisons': (o) =>
    (isAmong(o.name, `${COMPARISONS} greatest least`) &&
      (skepSays(o, /cannot take|Cannot compare/) || hiveSays(o, /unsupported conversion|"a" is null/)) &&
      (hasKind(o, 'binary') || (hasKind(o, 'date timestamptz') && o.types.some((type) => NUMBER.test(type))))) ||
    (/^is(?:not)?(?:true|false)$/.test(o.name) && hasKind(o, 'timestamp')),
  '<=> is never NULL': (o) =>
    isAmong(o.name, '<=> is_not_distinct_from') && o.hive.value === null && o.skep.value === 'false',
  'Text that a charset cannot hold': (o) =>
    (o.name === 'decode' && skepSays(o, /are not valid/) && (o.hive.value ?? '').includes('\ufffd')) ||
    (o.name === 'encode' && skepSays(o, /cannot write/) && (o.hive.value ?? '').includes('3F')),
  'Spare bytes of a binary': (o) =>
    isAmong(o.name, 'octet_length char_length character_length murmur_hash') && hasKind(o, 'binary') && sameType(o),
  'unhex of a sign': (o) => o.name === 'unhex' && mentions(o, /^'?[-+]/) && o.skep.value === null,
  'NULL in BETWEEN and IN': (o) =>
    sameType(o) &&
    (o.hive.value === null || o.skep.value === null) &&
    ((o.name === 'between' && !/col3/.test(o.call)) ||
      (o.name === 'in' && NUMBER.test(o.types[0]) && hasKind(o, 'string char varchar'))),
  'sum of texts': (o) =>
    o.name === 'sum' && hasKind(o, 'string char varchar') && o.hive.value === null && o.skep.value === '0.0',
  'A bare NULL': (o) =>
    hasKind(o, 'void') &&
    (hiveSays(o, /void|TOK_NULL|string\/character type|takes an array|have to be string/i) ||
      (o.name === 'stack' && o.hive.value === o.skep.value) ||
      (isAmong(o.name, '~ sign round bround substr substring mid concat percentile') && o.skep.value === null)),
  'NULL or empty arguments': (o) =>
    (hiveSays(o, /Cannot invoke|Null charset|UnsupportedCharset|got null/) &&
      (o.skep.value === null ? o.args.some(isNull) : o.name.endsWith('ngrams') && mentions(o, /NULL/))) ||
    (o.name.startsWith('xpath_') && hiveSays(o, /eval\w+\(String, String\)" is null/) && o.skep.value === null) ||
    (isAmong(o.name, 'regexp_extract substring_index array_slice trunc') &&
      o.args.some(isNull) &&
      o.skep.value === null),
  'Text after a JSON number': (o) => o.name === 'json_read' && hiveSays(o, /Expected space separating root/),
  'Invalid mask character': (o) => o.name.startsWith('mask') && skepSays(o, /Invalid code point/),
  'nullif of a date': (o) => o.name === 'nullif' && o.types.join() === 'date,timestamp' && o.hive.value === null,
  'Looser types': takesLooserType,
  'Stricter types': (o) =>
    skepSays(o, /cannot take|got an? |Cannot cast/) &&
    ((isAmong(o.name, 'dayofweek weekofyear') && o.hive.value === null) ||
      (TAKE_ANYTHING_FOR_TEXT.test(o.name) && hasKind(o, 'boolean binary')) ||
      (o.name === 'cast' && hasKind(o, 'date') && o.hive.value === null)),
};

/** The name of the deliberate difference that this is, if it is one. */
export function explanation(outcome: Outcome): string | undefined {
  return Object.keys(KNOWN).find((name) => KNOWN[name](outcome));
}
