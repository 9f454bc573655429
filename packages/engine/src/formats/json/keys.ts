import type { Field } from '@skep/core';
import type { JsonFormat } from '../format.js';

/** Names one field of one struct in `JsonFormat.keys`. The table's own path is empty. */
export function fieldPath(parent: string, name: string): string {
  return `${parent}/${JSON.stringify(name)}`;
}

/** Gives the index of the field that a key stands for, if any. */
function keyMatcher(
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

const UNWANTED = -1;
/** The key is no field, and the table allows no others. */
export const REFUSED = -2;

/** Gives the place among `wanted` of the field that a key stands for. */
export function slotFinder(
  fields: readonly Field[],
  wanted: readonly number[],
  path: string,
  format: JsonFormat,
  keys: ReadonlyMap<string, string>,
): (key: string) => number {
  const match = keyMatcher(fields, path, format, keys);
  const slots = new Map(wanted.map((index, slot) => [index, slot]));
  return (key) => {
    const index = match(key);
    if (index === undefined) return format.refuseExtraKeys ? REFUSED : UNWANTED;
    return slots.get(index) ?? UNWANTED;
  };
}
