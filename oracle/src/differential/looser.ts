import type { Outcome } from './outcome.js';

const NUMBER = 'tinyint smallint int bigint float double decimal';
const TEXT = 'string char varchar';
const TIME = 'date timestamp';
const FLOORS = 'floor_day floor_hour floor_minute floor_month floor_quarter floor_second floor_week floor_year';

/** Functions, the place of an argument (or every place), and the kinds of type that only skep takes there. */
const ALSO_TAKES: readonly (readonly [names: string, place: number | 'any', kinds: string])[] = [
  ['+', 0, 'tinyint smallint int bigint'],
  ['+ -', 1, 'tinyint smallint bigint'],
  ['rlike regexp likeany likeall json_tuple parse_url_tuple', 'any', `${NUMBER} ${TIME} char varchar`],
  ['in', 'any', 'boolean'],
  ['greatest least', 'any', 'boolean'],
  ['std stddev stddev_pop stddev_samp var_pop var_samp variance', 0, 'char varchar'],
  ['if when istrue isnottrue isfalse isnotfalse assert_true', 0, `${NUMBER} ${TEXT}`],
  ['index', 1, `${NUMBER} ${TEXT} ${TIME} boolean binary`],
  ['nullif', 'any', `${TEXT} boolean`],
  ['abs cbrt', 0, TEXT],
  ['substr substring mid', 1, 'tinyint smallint'],
  ['format_number', 0, 'tinyint smallint'],
  ['percentile_cont percentile_disc', 1, `${NUMBER} ${TEXT}`],
  ['from_unixtime', 0, 'tinyint smallint'],
  ['date_format from_unixtime next_day to_unix_timestamp unix_timestamp', 1, `${NUMBER} ${TIME}`],
  ['add_months', 2, `${NUMBER} ${TIME}`],
  ['str_to_map', 'any', `${NUMBER} ${TIME}`],
  [`${FLOORS} to_epoch_milli`, 0, `date ${TEXT}`],
  ['datetime_legacy_hybrid_calendar', 0, TEXT],
  ['tumbling_window', 'any', `date ${TEXT}`],
  ['date_add date_sub trunc', 0, 'timestamptz'],
  ['array_append array_contains array_position array_remove', 1, `${NUMBER} ${TEXT} ${TIME} boolean`],
];

const TYPE_REFUSAL =
  /No matching method|Ambiguous method|[Tt]ype mismatch|unsupported conversion|"a" is null|are accepted but|only (?:takes|allows)|takes only|has to be|(?:should|have to) be string|key type does not match|Not proper type|cannot be cast to/;

/** `decimal(10,2)` is a `decimal`. */
export function kindOf(type: string): string {
  return type.startsWith('timestamp with') ? 'timestamptz' : type.replace(/[(<].*/, '');
}

export function isAmong(word: string, list: string): boolean {
  return list.split(' ').includes(word);
}

/** Whether Hive refuses an argument's type that skep is known to convert. */
export function takesLooserType({ name, types, hive, skep }: Outcome): boolean {
  if (!TYPE_REFUSAL.test(hive.error ?? '') || skep.error !== undefined) return false;
  return ALSO_TAKES.some(
    ([names, place, kinds]) =>
      isAmong(name, names) && types.some((type, i) => (place === 'any' || place === i) && isAmong(kindOf(type), kinds)),
  );
}
