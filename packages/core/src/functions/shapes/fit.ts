import type { HiveType } from '../../types/hive-type.js';

/** The one type as which a direct call passes some values, and how far-fetched that is: 0 for their own. */
export interface Fit {
  readonly type: HiveType;
  readonly cost: number;
}

/** Numbers are ints if they all can be, and otherwise doubles. Next best is a bigint; any other type may lose digits. */
export function primitiveFit(values: readonly unknown[], type: HiveType): Fit {
  let own = 'length' in type ? 'string' : undefined;
  for (let i = 0; i < values.length && own !== 'double'; i++) {
    const value = values[i];
    if (typeof value === 'number') own = Object.is(value | 0, value) ? 'int' : 'double';
  }
  return { type, cost: own === undefined || own === type.kind ? 0 : type.kind === 'bigint' ? 1 : 2 };
}
