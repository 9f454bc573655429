import type { HiveType } from '../../types/hive-type.js';

/** A `number` fits several types. It is an int if it can be one, and otherwise a double; next best is a bigint. */
export function numberCost(values: readonly unknown[], { kind }: HiveType): number {
  const value = values[0];
  if (typeof value !== 'number' || kind === (Object.is(value | 0, value) ? 'int' : 'double')) return 0;
  return kind === 'bigint' ? 1 : 2;
}
