/**
 * A way to call a function. `{role}` stands for one of that role's samples, and `{role!}` for one that Hive needs as a
 * constant. The rest is HiveQL.
 */
export interface Form {
  readonly name: string;
  readonly kind: 'scalar' | 'aggregate' | 'table';
  readonly template: string;
}

/** Each function of `names` with each list of arguments. */
function calls(names: string, lists: readonly string[], kind: Form['kind'] = 'scalar'): Form[] {
  return names.split(' ').flatMap((name) => lists.map((list) => ({ name, kind, template: `${name}(${list})` })));
}

function infix(symbols: string, pairs: readonly (readonly [string, string])[]): Form[] {
  return symbols
    .split(' ')
    .flatMap((name) => pairs.map(([a, b]): Form => ({ name, kind: 'scalar', template: `(${a}) ${name} (${b})` })));
}

function written(name: string, ...templates: string[]): Form[] {
  return templates.map((template) => ({ name, kind: 'scalar', template }));
}

const CAST_TARGETS =
  'boolean tinyint smallint int bigint float double decimal(10,2) decimal(38,18) string char(3) varchar(3) binary date timestamp';
const both = (...roles: string[]): [string, string][] => roles.map((role) => [`{${role}}`, `{${role}}`]);

const operators = [
  ...written('cast', ...CAST_TARGETS.split(' ').map((type) => `cast({any} AS ${type})`)),
  ...written('cast', 'cast({time} AS timestamp with local time zone)', 'cast({interval} AS string)'),
  ...infix('+ - * / %', both('number', 'exact', 'integer')),
  ...infix('+ -', [['{moment}', '{interval}'], ['{moment}', '{count}'], ...both('interval', 'moment')]),
  ...infix('div & | ^', both('integer')),
  ...infix('= == <> != < <= > >= <=>', both('number', 'text', 'time')),
  ...infix('and or', both('boolean')),
  ...infix('like', [['{text}', '{like}']]),
  ...infix('rlike regexp', [['{text}', '{regex}']]),
  ...written('~', '~({integer})'),
  ...written('!', '!({boolean})'),
  ...written('not', 'NOT ({boolean})'),
  ...written('between', '({number}) BETWEEN {number} AND {number}', '({time}) NOT BETWEEN {time} AND {time}'),
  ...written('in', '({count}) IN ({count!}, {count!})', '({text}) NOT IN ({text!}, {text!})'),
  ...written('likeany', '({text}) LIKE ANY ({like!}, {like!})'),
  ...written('likeall', '({text}) LIKE ALL ({like!}, {like!})'),
  ...written(
    'when',
    'CASE WHEN {boolean} THEN {number} ELSE {number} END',
    'CASE {count} WHEN {count} THEN {text} END',
  ),
  ...written('index', '({list})[{count}]', '({map})[{jsonKey}]'),
  ...calls('mod is_not_distinct_from', ['{number}, {number}']),
  ...calls('positive negative', ['{number}']),
  ...calls('isnull isnotnull', ['{any}']),
  ...calls('istrue isnottrue isfalse isnotfalse', ['{boolean}']),
  ...calls('if', ['{boolean}, {number}, {number}', '{boolean}, {text}, {text}']),
  ...calls('coalesce nvl nullif', ['{number}, {number}', '{text}, {text}']),
];

const math = [
  ...calls('abs acos asin atan cbrt ceil ceiling cos cosh degrees exp floor ln log log10 log2', ['{number}']),
  ...calls('radians sign sin sinh sqrt tan tanh', ['{number}']),
  ...calls('round bround', ['{number}', '{number}, {count!}']),
  ...calls('log pow power pmod greatest least', ['{number}, {number}']),
  ...calls('greatest least', ['{text}, {text}, {text}', '{moment}, {moment}']),
  ...calls('bin factorial', ['{integer}']),
  ...calls('shiftleft shiftright shiftrightunsigned', ['{integer}, {integer}']),
  ...calls('conv', ['{encoded}, {radix}, {radix}', '{integer}, {radix}, {radix}']),
  ...calls('width_bucket', ['{exact}, {exact}, {exact}, {count}', '{real}, {real}, {real}, {count}']),
  ...calls('e pi', ['']),
];

const string = [
  ...calls('ascii char_length character_length initcap lcase length lower ltrim octet_length quote', ['{text}']),
  ...calls('reverse rtrim sentences soundex str_to_map trim ucase upper', ['{text}']),
  ...calls('concat find_in_set instr levenshtein locate position ltrim rtrim trim', ['{text}, {text}']),
  ...calls('concat concat_ws field replace translate', ['{text}, {text}, {text}']),
  ...calls('concat', ['{binary}, {binary}']),
  ...calls('concat_ws', ['{separator}, {strings}, {text}']),
  ...calls('chr', ['{number}']),
  ...calls('elt', ['{count}, {text}, {text}']),
  ...calls('format_number', ['{number}, {count}', '{number}, {numberPattern!}']),
  ...calls('locate', ['{separator}, {text}, {count}']),
  ...calls('lpad rpad', ['{text}, {count}, {text}']),
  ...calls('printf', ['{template}, {number}', '{template}, {text}']),
  ...calls('regexp_extract', ['{text}, {regex}', '{text}, {regex}, {count}']),
  ...calls('regexp_replace', ['{text}, {regex}, {replacement}']),
  ...calls('repeat', ['{text}, {count}']),
  ...calls('space', ['{count}']),
  ...calls('split', ['{text}, {regex}']),
  ...calls('str_to_map', ['{text}, {separator}, {separator}']),
  ...calls('substr substring mid', ['{text}, {integer}', '{text}, {count}, {count}', '{binary}, {count}, {count}']),
  ...calls('substring_index', ['{text}, {separator}, {count}']),
];

const date = [
  ...calls('day dayofmonth dayofweek hour last_day minute month quarter second to_date weekofyear year', ['{time}']),
  ...calls('to_unix_timestamp unix_timestamp', ['{time}', '{time}, {timePattern}']),
  ...calls('day hour minute month second year', ['{interval}']),
  ...calls('floor_day floor_hour floor_minute floor_month floor_quarter floor_second floor_week floor_year', [
    '{moment}',
  ]),
  ...calls('datetime_legacy_hybrid_calendar to_epoch_milli', ['{moment}']),
  ...calls('tumbling_window', ["{moment}, INTERVAL '90' MINUTE", "{moment}, INTERVAL '7' DAY, {moment}"]),
  ...calls('add_months date_add date_sub', ['{time}, {count}']),
  ...calls('add_months', ['{time}, {count}, {timePattern!}']),
  ...calls('datediff months_between', ['{time}, {time}']),
  ...calls('date_format', ['{time}, {timePattern!}']),
  ...calls('from_unixtime', ['{integer}', '{integer}, {timePattern!}']),
  ...calls('from_utc_timestamp to_utc_timestamp', ['{time}, {zone}']),
  ...calls('next_day', ['{time}, {weekday}']),
  ...calls('trunc', ['{time}, {unit}', '{number}', '{number}, {count}']),
  ...written(
    'cast_format',
    'cast({moment} AS string FORMAT {sqlPattern!})',
    'cast({time} AS date FORMAT {sqlPattern!})',
  ),
];

const collection = [
  ...calls('array_compact array_distinct array_max array_min size sort_array', ['{list}']),
  ...calls('array_append array_contains array_position array_remove', ['{ints}, {count}', '{strings}, {separator}']),
  ...calls('array_except array_intersect array_union', ['{ints}, {ints}', '{strings}, {strings}']),
  ...calls('array_join', ['{list}, {separator}', '{list}, {separator}, {letter}']),
  ...calls('array_slice', ['{list}, {count}, {count}']),
  ...calls('array', ['{number}, {number}', '{text}, {text}']),
  ...calls('map struct', ['{any}, {any}']),
  ...calls('named_struct', ["'a', {any}, 'B', {list}"]),
  ...calls('map_keys map_values size', ['{map}']),
  ...calls('sort_array_by', ["{structs}, 'a'", "{structs}, 'b', 'desc'"]),
  ...calls('typeof', ['{any}']),
  ...calls('assert_true', ['{boolean}']),
];

const hash = [
  ...calls('crc32 md5 sha sha1 hex mask_hash', ['{text}', '{binary}']),
  ...calls('hash murmur_hash', ['{any}', '{list}, {map}']),
  ...calls('hex', ['{integer}']),
  ...calls('base64', ['{binary}']),
  ...calls('sha2', ['{text}, {bits!}']),
  ...calls('decode', ['{binary}, {charset}']),
  ...calls('mask mask_first_n mask_last_n mask_show_first_n mask_show_last_n', ['{text}', '{integer}', '{moment}']),
  ...calls('mask', ['{text}, {letter!}, {letter!}, {letter!}']),
  ...calls('mask_first_n mask_last_n mask_show_first_n mask_show_last_n', ['{text}, {count!}', '{integer}, {count!}']),
  ...calls('deserialize', ['{text}']),
  ...written('unhex', 'hex(unhex({encoded}))'),
  ...written('unbase64', 'hex(unbase64({encoded}))'),
  ...written('encode', 'hex(encode({text}, {charset}))'),
  ...written('aes_encrypt', 'hex(aes_encrypt({text}, {key}))'),
  ...written('aes_decrypt', "aes_decrypt(aes_encrypt({text}, '1234567890123456'), {key})"),
];

const documents = [
  ...calls('get_json_object', ['{json}, {jsonPath}']),
  ...calls('json_read', ['{json}, {jsonType!}']),
  ...calls('parse_url', ['{url}, {urlPart}', "{url}, 'QUERY', {urlKey}"]),
  ...calls('xpath xpath_boolean xpath_double xpath_float xpath_int xpath_long xpath_number', ['{xml}, {xpath}']),
  ...calls('xpath_short xpath_string', ['{xml}, {xpath}']),
];

const aggregates = [
  ...calls('count min max collect_list collect_set', ['{any}'], 'aggregate'),
  ...calls('sum avg std stddev stddev_pop stddev_samp var_pop var_samp variance', ['{number}'], 'aggregate'),
  ...calls('corr covar_pop covar_samp regr_avgx regr_avgy regr_count', ['{real}, {exact}'], 'aggregate'),
  ...calls('regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy', ['{real}, {real}'], 'aggregate'),
  ...calls('percentile percentile_approx percentile_cont percentile_disc', ['{count}, {fraction!}'], 'aggregate'),
  ...calls('histogram_numeric', ['{real}, 3'], 'aggregate'),
  ...calls('context_ngrams', ["{strings}, array('a', NULL), 9"], 'aggregate'),
  ...calls('ngrams', ['{strings}, 1, 9'], 'aggregate'),
];

const tables = [
  ...calls('explode posexplode', ['{list}'], 'table'),
  ...calls('explode', ['{map}'], 'table'),
  ...calls('inline', ['{structs}'], 'table'),
  ...calls('stack', ['2, {count}, {separator}, {count}'], 'table'),
  ...calls('replicate_rows', ['2L, {text}'], 'table'),
  ...calls('json_tuple', ['{json}, {jsonKey}, {jsonKey}'], 'table'),
  ...calls('parse_url_tuple', ['{url}, {urlPart}, {urlPart}'], 'table'),
];

export const FORMS: readonly Form[] = [
  operators,
  math,
  string,
  date,
  collection,
  hash,
  documents,
  aggregates,
  tables,
].flat();
