// DuckDB's way to do the work of each function's first example. `$1` is the first argument, and `$*` is all of them.

const SAME_NAME =
  `corr covar_pop covar_samp max_by min_by regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope
  regr_sxx regr_sxy regr_syy stddev_pop stddev_samp var_pop var_samp group_concat array_append array_contains
  array_distinct array_intersect array_position map_keys map_values typeof base64 hash hex md5 sha1 unhex json_keys
  json_valid to_json abs acos asin atan bin cbrt ceil cos cosh degrees exp factorial floor greatest least ln log log10
  log2 pi power radians round sign sin sinh sqrt tan tanh ascii chr concat concat_ws instr length levenshtein lower lpad
  ltrim printf regexp_extract regexp_extract_all repeat replace reverse rpad rtrim split split_part substr translate trim
  upper url_decode url_encode`.split(/\s+/);

const OF_A_DATE = 'day dayofweek dayofyear last_day month quarter weekofyear year'.split(' ');
const OF_A_TIME = 'hour minute second'.split(' ');
const TIME_UNITS = 'second minute hour day week month quarter year'.split(' ');

const OTHERS: Readonly<Record<string, string>> = {
  approx_distinct: 'approx_count_distinct($1)',
  collect_list: 'list($1)',
  collect_set: 'list(distinct $1)',
  percentile: 'quantile_cont($1, $2)',
  percentile_approx: 'approx_quantile($1, $2::float)',
  percentile_cont: 'quantile_cont($1, $2)',
  percentile_disc: 'quantile_disc($1, $2)',
  top_k: 'approx_top_k($*)',

  array: '[$*]',
  array_compact: 'list_filter($1, lambda item: item is not null)',
  array_concat: 'list_concat($*)',
  array_except: 'list_distinct(list_filter($1, lambda item: not list_contains($2, item)))',
  array_join: 'array_to_string($*)',
  array_max: 'list_max($1)',
  array_min: 'list_min($1)',
  array_remove: 'list_filter($1, lambda item: item is distinct from $2)',
  array_slice: 'list_slice($1, $2 + 1, $2 + $3)',
  array_union: 'list_distinct(list_concat($*))',
  arrays_overlap: 'list_has_any($*)',
  explode: 'unnest($1)',
  inline: 'unnest($1, recursive := true)',
  map: 'map([$1, $3], [$2, $4])',
  map_from_arrays: 'map($*)',
  map_merge: 'map_concat($*)',
  named_struct: '{a: $2, b: $4}',
  posexplode: 'generate_subscripts($1, 1), unnest($1)',
  size: 'len($1)',
  slice: 'list_slice($1, $2, $2 + $3 - 1)',
  sort_array: 'list_sort($1)',
  sort_array_by: 'list_sort($1)',
  struct: 'row($*)',

  add_months: `($1::date + to_months($2))::date::varchar`,
  cast_format: `strftime($1, '%d %b %Y, %I:%M %p')`,
  date_add: '$1::date + $2',
  date_format: `strftime($1::timestamp, '%Y/%m/%d %H:%M')`,
  date_series: 'unnest(generate_series($1::date, $2::date, interval 1 day))',
  date_sub: '$1::date - $2',
  datediff: '$1::date - $2::date',
  from_unixtime: `strftime(make_timestamp($1::bigint * 1000000), '%Y-%m-%d %H:%M:%S')`,
  from_utc_timestamp: `timezone($2, timezone('UTC', $1::timestamp))`,
  log_time: `strftime(try_strptime($1[1:20], '%d/%b/%Y:%H:%M:%S'), '%Y-%m-%d %H:%M:%S')`,
  to_date: '$1::date',
  to_epoch_milli: 'epoch_ms($1)',
  to_unix_timestamp: 'epoch($1::timestamp)',
  to_utc_timestamp: `timezone('UTC', timezone($2, $1::timestamp))`,
  trunc: `date_trunc('month', $1::date)::date::varchar`,
  unix_timestamp: `epoch(try_strptime($1, '%Y%m%d'))`,
  week_start: `date_trunc('week', $1::date)`,

  encode: 'encode($1)',
  mask_hash: 'sha256($1)',
  sha2: 'sha256($1)',
  unbase64: 'try(from_base64($1))',
  uuid: 'uuid()::varchar',

  from_json: `try(from_json($1, '{"userId": "bigint", "geo": "varchar"}'))`,
  get_json_object: 'try(json_extract_string($*))',
  json_explode: `unnest(try(json_extract_string($1, '$[*]')))`,
  json_read: `try(from_json($1, '[{"Name": "varchar", "age": "int"}]'))`,
  json_to_array: `try(json_extract_string($1, '$[*]'))`,
  json_tuple: 'try(json_extract_string($1, [$2, $3, $4]))',

  add_count: 'trunc(coalesce($1, 0) + coalesce($2, 0))::bigint',
  bround: 'round_even($1, 0)',
  conv: 'to_base(try_cast($1 as bigint), $3)',
  pmod: '($1 % $2 + $2) % $2',
  rand: 'random()',
  shiftleft: '$1 << $2',
  shiftright: '$1 >> $2',

  change_case: 'lower($1)',
  find_in_set: `list_position(string_split($2, ','), $1)`,
  format_number: `format('{:,.2f}', $1)`,
  locate: 'instr($2, $1)',
  octet_length: 'strlen($1)',
  regexp_replace: `regexp_replace($*, 'g')`,
  space: `repeat(' ', $1)`,

  http_origin: `regexp_extract($1, '^http://[^/?#]+')`,
  parse_url: `regexp_extract($1, '://([^/:?#]+)', 1)`,
  request_path: `split_part($1, ' ', 2)`,
  url_origin: `regexp_extract($1, '^[a-zA-Z][a-zA-Z0-9+.-]*://[^/?#]+')`,
};

export const PEERS: ReadonlyMap<string, string> = new Map([
  ...SAME_NAME.map((name) => [name, `${name}($*)`] as const),
  ...OF_A_DATE.map((name) => [name, `${name}($1::date)`] as const),
  ...OF_A_TIME.map((name) => [name, `${name}($1::timestamp)`] as const),
  ...TIME_UNITS.map((unit) => [`floor_${unit}`, `date_trunc('${unit}', $1)`] as const),
  ...Object.entries(OTHERS),
]);
