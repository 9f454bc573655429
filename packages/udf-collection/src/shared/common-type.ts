import {
  ArgumentError,
  arrayType,
  type Call,
  commonType,
  commonTypeOfAll,
  comparisonType,
  type HiveType,
  STRING,
  sameType,
  typeName,
} from '@skep/core';
import { elementType } from './types.js';

function unified(what: string, types: readonly HiveType[], rule: typeof commonType): HiveType {
  const common = commonTypeOfAll(types, rule);
  if (common !== undefined) return common;
  const names = [...new Set(types.map(typeName))].join(', ');
  throw new ArgumentError(`The ${what} have no common type: ${names}. Cast them to one.`);
}

/** The one type that these values are converted to. As in Hive, it is string when there is nothing but NULL. */
export function itemType(what: string, types: readonly HiveType[]): HiveType {
  const common = unified(what, types, commonType);
  return common.kind === 'void' ? STRING : common;
}

/** Only widens. Between a text and a number, the answer would depend on which is converted to the other. */
function widerType(a: HiveType, b: HiveType): HiveType | undefined {
  const [stored, compared] = [commonType(a, b), comparisonType(a, b)];
  return stored && compared && sameType(stored, compared) ? stored : undefined;
}

/** A `coerce` for collections whose items meet. */
export function alike({ types }: Call): HiveType[] {
  const common = unified('arguments', types, widerType);
  return types.map(() => common);
}

/** A `coerce` for an array, and a value that is to be found in it or added to it. */
export function arrayAndItem(call: Call): HiveType[] {
  const common = unified("array's items and the value", [elementType(call), call.types[1]], widerType);
  return [arrayType(common), common];
}
