import type { HiveType, Value } from '@skep/core';

/**
 * A bigint inside the engine: either a BigInt or, since that is many times faster, a safe integer. JavaScript's `<` and
 * `==` compare the two exactly. Functions, nested values and results always get a BigInt.
 */
export type Long = number | bigint;

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

export function compact(value: bigint): Long {
  return value <= MAX_SAFE && value >= -MAX_SAFE ? Number(value) : value;
}

/** A value of the engine's as the outside world knows it. */
export function exported(value: Value, type: HiveType): Value {
  return type.kind === 'bigint' && typeof value === 'number' ? BigInt(value) : value;
}
