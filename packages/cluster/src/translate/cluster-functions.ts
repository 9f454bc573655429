// Which of the functions that skep brings the cluster has too. Tests compare these lists with SHOW FUNCTIONS.

import type { Findings } from '@skep/engine/plan';
import { LATE_TEXT } from '../late-values.js';
import type { Target } from '../stage.js';

const names = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

export const NOT_IN_HIVE = names(`
  add_count approx_count_distinct array_concat arrays_overlap change_case collect_map date_series day_of_year dayofyear
  from_json group_concat html_unescape http_origin inet_aton inet_ntoa ip_in_cidr ipv4_to_number is_bot json_explode
  json_keys json_to_array json_valid log_time map_from_arrays map_merge max_by min_by number_to_ipv4 parse_access_log
  parse_user_agent regexp_extract_all registrable_domain request_path similarity slice split_part title_counts
  title_statistics to_half_width to_json top_k unit_price url_decode url_encode url_origin url_query_map week_start`);

export const HIVE_BUT_NOT_SPARK = names(`
  approx_distinct array_slice cast_format context_ngrams datetime_legacy_hybrid_calendar deserialize field floor_day
  floor_hour floor_minute floor_month floor_quarter floor_second floor_week floor_year in_file json_read mask_first_n
  mask_hash mask_last_n mask_show_first_n mask_show_last_n mid murmur_hash ngrams parse_url_tuple replicate_rows
  sort_array_by to_epoch_milli tumbling_window`);

/** The names that a statement calls and the cluster does not know: users' functions, macros and skep's additions. */
export function functionsOnlyWeHave({ callees }: Findings, target: Target): string[] {
  return [...callees].flatMap(([name, callee]) => {
    const isUsers = callee !== undefined && (!('definition' in callee) || callee.foreign);
    const isMissing = NOT_IN_HIVE.has(name) || (target === 'spark' && HIVE_BUT_NOT_SPARK.has(name));
    return name !== LATE_TEXT && (isUsers || isMissing) ? [name] : [];
  });
}
