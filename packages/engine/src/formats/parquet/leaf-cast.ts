import {
  caster,
  type HiveType,
  isIntegerType,
  isNumericType,
  isPrimitiveType,
  isTemporalType,
  isTextType,
  keep,
  type PrimitiveType,
  STRING,
  SYSTEM_DECIMAL,
  type Value,
  ZonedTimestamp,
} from '@skep/core';
import type { SchemaElement } from 'hyparquet';
import { type Convert, decodeText, type LeafContext, meaningOf } from './leaf-values.js';
import { fromInt96 } from './times.js';

/** Whether a table may declare `to` for a file's `from`. An integer is no time: nothing says in which unit. */
function isReadableAs(from: PrimitiveType, to: HiveType): boolean {
  if (from.kind === to.kind || isTextType(from) || isTextType(to)) return isPrimitiveType(to);
  return (isNumericType(from) && isNumericType(to)) || (isTemporalType(from) && isTemporalType(to));
}

function then(first: Convert, from: HiveType, to: HiveType, { context }: LeafContext): Convert {
  const cast = caster(from, to, context);
  if (cast === keep) return first;
  return (physical) => {
    const value = first(physical);
    return value === undefined ? undefined : (cast?.(value) ?? undefined);
  };
}

/** Makes a column's physical values into a table's type. It is `keep` if they need no change, and undefined if they cannot be. */
export function leafConverter(element: SchemaElement, to: HiveType, leaf: LeafContext): Convert | undefined {
  if (to.kind === 'void' || element.logical_type?.type === 'NULL') return () => null;
  if (element.type === 'INT96' && to.kind === 'timestamptz') {
    return (value: bigint) => new ZonedTimestamp(fromInt96(value), leaf.context.timeZone);
  }
  const { type: from, converter } = meaningOf(element);
  // Impala and old versions of Hive do not mark their strings as such.
  if (from.kind === 'binary' && isTextType(to)) return then(decodeText, STRING, to, leaf);
  if (element.type === 'BYTE_ARRAY' && to.kind === 'binary') return (bytes: Uint8Array) => new Uint8Array(bytes);
  if (!isReadableAs(from, to)) return undefined;
  const natural: Convert = converter?.(leaf) ?? keep<Value>;
  const mayOverflow = isIntegerType(to) && isNumericType(from) && from.kind !== to.kind && !isWiderInteger(to, from);
  // CAST would wrap a number that is too large. By way of a decimal, it is a misfit.
  if (mayOverflow) return then(then(natural, from, SYSTEM_DECIMAL, leaf), SYSTEM_DECIMAL, to, leaf);
  return then(natural, from, to, leaf);
}

function isWiderInteger(a: HiveType, b: HiveType): boolean {
  const order = ['tinyint', 'smallint', 'int', 'bigint'];
  return isIntegerType(b) && order.indexOf(a.kind) > order.indexOf(b.kind);
}
