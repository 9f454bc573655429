import { type HiveType, isPrimitiveType, typeName } from '@skep/core';
import { SkepError } from '@skep/engine';
import { printString, TIME_ZONE } from '@skep/engine/plan';
import type { Target } from '../stage.js';
import { quoteName, spellType } from './names.js';

export interface Dialect {
  readonly name: string;
  /** What makes it treat a script as Hive does. */
  readonly preamble: readonly string[];
  readonly timeZoneSetting: string;
  readonly nowMillis: string;
  /** Something that differs between the tasks that read a table, but not between the attempts at one. */
  readonly taskIdentity: string;
  /** The SerDe that writes a stage's input, if that has nested columns. */
  readonly nestedSerDe: string;
  /** What to hand that SerDe so that it writes Base64. */
  toBase64(binary: string): string;
  toJson(value: string, type: HiveType): string;
  fromJson(text: string, type: HiveType): string;
}

export const PLAIN_SERDE = 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe';

/** Spark SQL that makes a nested value anew, with each primitive part converted. */
function mapParts(
  value: string,
  type: HiveType,
  convert: (value: string, type: HiveType) => string,
  depth = 0,
): string {
  const [k, v] = [`k${depth}`, `v${depth}`];
  const part = (inner: string, partType: HiveType): string => mapParts(inner, partType, convert, depth + 1);
  switch (type.kind) {
    case 'array':
      return `transform(${value}, ${v} -> ${part(v, type.element)})`;
    case 'map': {
      if (!isPrimitiveType(type.key)) throw new SkepError(`The type ${typeName(type)} cannot pass to or from Spark.`);
      const keyed = `transform_keys(${value}, (${k}, ${v}) -> ${part(k, type.key)})`;
      return `transform_values(${keyed}, (${k}, ${v}) -> ${part(v, type.value)})`;
    }
    case 'struct': {
      const fields = type.fields.map(
        (field) => `${printString(field.name)}, ${part(`${value}.${quoteName(field.name)}`, field.type)}`,
      );
      return `if(${value} IS NULL, NULL, named_struct(${fields.join(', ')}))`;
    }
    default:
      return convert(value, type);
  }
}

const SPARK: Dialect = {
  name: 'Spark',
  preamble: [
    'SET spark.sql.ansi.enabled=false',
    'SET spark.sql.storeAssignmentPolicy=LEGACY',
    'SET spark.sql.legacy.createHiveTableByDefault=true',
    'SET spark.sql.sources.partitionOverwriteMode=dynamic',
    'SET hive.exec.dynamic.partition.mode=nonstrict',
  ],
  timeZoneSetting: 'spark.sql.session.timeZone',
  nowMillis: 'unix_millis(current_timestamp())',
  taskIdentity: 'spark_partition_id()',
  nestedSerDe: PLAIN_SERDE,
  toBase64: (binary) => binary,
  toJson(value, type) {
    // Spark's base64 breaks its lines.
    const toText = (part: string, { kind }: HiveType): string =>
      kind === 'binary' ? String.raw`replace(base64(${part}), '\r\n')` : `CAST(${part} AS string)`;
    return `to_json(${mapParts(value, type, toText)})`;
  },
  fromJson(text, type) {
    const parsed = `from_json(${text}, ${printString(spellType(type, () => 'string'))})`;
    return mapParts(parsed, type, (part, partType) =>
      partType.kind === 'binary' ? `unbase64(${part})` : `CAST(${part} AS ${typeName(partType)})`,
    );
  },
};

/** Hive's JSON has a binary part's bytes as they are, with no quotes. */
function withoutBinary(type: HiveType): string {
  spellType(type, ({ kind }) => {
    if (kind !== 'binary') return kind;
    throw new SkepError(
      `The type ${typeName(type)} cannot pass to or from Hive unharmed. Keep the binary part as hex().`,
    );
  });
  return typeName(type);
}

const HIVE: Dialect = {
  name: 'Hive',
  preamble: [],
  timeZoneSetting: TIME_ZONE,
  nowMillis: 'to_epoch_milli(CAST(current_timestamp() AS timestamp with local time zone))',
  taskIdentity: 'concat(INPUT__FILE__NAME, BLOCK__OFFSET__INSIDE__FILE)',
  nestedSerDe: 'org.apache.hadoop.hive.serde2.DelimitedJSONSerDe',
  toBase64: (binary) => `base64(${binary})`,
  toJson(value, type) {
    withoutBinary(type);
    return value;
  },
  fromJson: (text, type) => `json_read(${text}, ${printString(withoutBinary(type))})`,
};

export const DIALECTS: Readonly<Record<Target, Dialect>> = { spark: SPARK, hive: HIVE };
