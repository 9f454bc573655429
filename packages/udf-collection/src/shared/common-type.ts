import { ArgumentError, commonTypeOfAll, type HiveType, STRING, typeName } from '@skep/core';

/** The one type that these values are converted to. As in Hive, it is string when there is nothing but NULL. */
export function itemType(what: string, types: readonly HiveType[]): HiveType {
  const common = commonTypeOfAll(types);
  if (common === undefined) {
    const names = [...new Set(types.map(typeName))].join(', ');
    throw new ArgumentError(`The ${what} have no common type: ${names}. Cast them to one.`);
  }
  return common.kind === 'void' ? STRING : common;
}
