import type { Field } from '@skep/core';
import type { JsonFormat } from '../format.js';

/** Names one field of one struct in `JsonFormat.keys`. The table's own path is empty. */
export function fieldPath(parent: string, name: string): string {
  return `${parent}/${JSON.stringify(name)}`;
}

/** Gives the index of the field that a key stands for, if any. */
export function keyMatcher(
  fields: readonly Field[],
  path: string,
  format: JsonFormat,
  keys: ReadonlyMap<string, string>,
): (key: string) => number | undefined {
  const fold = (key: string): string => (format.caseSensitive ? key : key.toLowerCase());
  // Hive also finds a column by its position, under a name such as `_col0`.
  const indexes = new Map(format.inferred ? [] : fields.map((_, i) => [`_col${i}`, i]));
  for (const [i, { name }] of fields.entries()) {
    indexes.set(fold(keys.get(fieldPath(path, name)) ?? keys.get(name.toLowerCase()) ?? name), i);
  }
  return (key) =>
    indexes.get(fold(key)) ?? (format.dotsInKeys ? indexes.get(fold(key).replaceAll('.', '_')) : undefined);
}
