import { type CastContext, caster, type Field, formatter, isTextType, STRING, type Value } from '@skep/core';

/** Where rows go whose partition column is NULL or empty. */
export const DEFAULT_PARTITION = '__HIVE_DEFAULT_PARTITION__';

const ESCAPED_BY_HIVE = /[^ -~\P{ASCII}]|["#%'*/:=?\\{[\]^]/gu;

export function percentEncode(char: string): string {
  return `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
}

export function escapePathName(text: string): string {
  return text.replace(ESCAPED_BY_HIVE, percentEncode);
}

export function unescapePathName(text: string): string {
  return text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** Such as `day=2024-01-31/hour=07`. It is empty for the one partition of a table that is not partitioned. */
export function partitionName(columns: readonly Field[], values: readonly string[]): string {
  return columns.map(({ name }, i) => `${escapePathName(name)}=${escapePathName(values[i])}`).join('/');
}

/** Spells a column's values as the catalog keeps them. */
export function partitionSpeller({ type }: Field): (value: Value) => string {
  const format = formatter(type);
  return (value) => (value === null || value === '' ? DEFAULT_PARTITION : format(value));
}

/** As in Hive, the default partition reads as its own name in a text column, and as NULL in any other. */
export function partitionValue({ type }: Field, text: string, context: CastContext): Value {
  if (text === DEFAULT_PARTITION && !isTextType(type)) return null;
  return caster(STRING, type, context)?.(text) ?? null;
}

/** The one spelling of a value, so that `07` and `7` are the same int partition. Undefined if it is not of the type. */
export function normalPartitionText(column: Field, text: string, context: CastContext): string | undefined {
  if (text === DEFAULT_PARTITION) return text;
  const value = partitionValue(column, text, context);
  return value === null ? undefined : partitionSpeller(column)(value);
}
