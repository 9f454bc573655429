import { ArgumentError, type Call, INT, isIntegerType } from '@skep/core';
import { numberFrom } from './types.js';

/** How many of something there are to be. */
export const size = numberFrom('int', INT, isIntegerType).constant();

/** Refuses a `size` argument that is given and is below `least`. It returns the types, so that it can end a `coerce`. */
export function checkSize({ types, constants }: Call, index: number, what: string, least = 1): Call['types'] {
  const value = constants[index] as number | null | undefined;
  if (value === undefined || (value !== null && value >= least)) return types;
  throw new ArgumentError(`${what} must be at least ${least}, not ${value ?? 'NULL'}.`, index);
}
