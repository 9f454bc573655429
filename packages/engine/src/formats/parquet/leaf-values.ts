// What the physical values of a Parquet column mean. hyparquet's own conversions round decimals and timestamps.

import { isUtf8 } from 'node:buffer';
import {
  BIGINT,
  BINARY,
  BOOLEAN,
  type CallContext,
  DATE,
  Decimal,
  DOUBLE,
  decimalType,
  FLOAT,
  INT,
  MAX_DECIMAL_PRECISION,
  type PrimitiveType,
  SMALLINT,
  STRING,
  TIMESTAMP,
  TIMESTAMPTZ,
  TINYINT,
  type Value,
  ZonedTimestamp,
} from '@skep/core';
import type { SchemaElement } from 'hyparquet';
import { DEFAULT_PARSERS, parseFloat16 } from 'hyparquet/src/convert.js';
import { decodeShortUtf8 } from '../text/utf8.js';
import { fromInt96, fromTicks, TICKS_PER_SECOND, type TimeRules } from './times.js';

/** Gives undefined for a value that does not fit. */
export type Convert = (physical: never) => Value | undefined;

export interface LeafContext {
  readonly context: CallContext;
  readonly times: TimeRules;
}

interface Meaning {
  readonly type: PrimitiveType;
  /** Absent where the physical value is already the value. */
  readonly converter?: (leaf: LeafContext) => Convert;
}

const PHYSICAL_TYPES: Readonly<Record<string, PrimitiveType>> = { BOOLEAN, INT32: INT, INT64: BIGINT, FLOAT, DOUBLE };

/** Reads a big-endian integer in two's complement. */
function signedValue(bytes: Uint8Array): bigint {
  let value = bytes[0] >= 0x80 ? -1n : 0n;
  // Four bytes at a time, as each step makes a BigInt.
  for (let at = 0; at < bytes.length; at += 4) {
    const end = Math.min(at + 4, bytes.length);
    let word = 0;
    for (let i = at; i < end; i++) word = word * 256 + bytes[i];
    value = (value << BigInt(8 * (end - at))) | BigInt(word);
  }
  return value;
}

function decimalMeaning({ type, logical_type, ...legacy }: SchemaElement): Meaning {
  const { precision = MAX_DECIMAL_PRECISION, scale = 0 } = logical_type?.type === 'DECIMAL' ? logical_type : legacy;
  const unscaled: (physical: never) => bigint = type === 'INT32' || type === 'INT64' ? BigInt : signedValue;
  const read = (physical: never): Decimal => new Decimal(unscaled(physical), scale);
  if (precision <= MAX_DECIMAL_PRECISION) return { type: decimalType(precision, scale), converter: () => read };
  return { type: STRING, converter: () => (physical) => read(physical).toString() };
}

function decodeAnyText({ buffer, byteOffset, length }: Uint8Array): string | undefined {
  const bytes = Buffer.from(buffer, byteOffset, length);
  return isUtf8(bytes) ? bytes.toString() : undefined;
}

export function decodeText(bytes: Uint8Array): string | undefined {
  return decodeShortUtf8(bytes, 0, bytes.length) ?? decodeAnyText(bytes);
}

function ticksPerSecond({ logical_type, converted_type }: SchemaElement): bigint {
  if (logical_type !== undefined && 'unit' in logical_type) return TICKS_PER_SECOND[logical_type.unit];
  return converted_type?.endsWith('MILLIS') ? TICKS_PER_SECOND.MILLIS : TICKS_PER_SECOND.MICROS;
}

function timestampMeaning(element: SchemaElement): Meaning {
  const perSecond = ticksPerSecond(element);
  if (element.logical_type?.type === 'TIMESTAMP' && !element.logical_type.isAdjustedToUTC) {
    return { type: TIMESTAMP, converter: () => (ticks: bigint) => fromTicks(ticks, perSecond) };
  }
  return {
    type: TIMESTAMPTZ,
    converter:
      ({ context }) =>
      (ticks: bigint) =>
        new ZonedTimestamp(fromTicks(ticks, perSecond), context.timeZone),
  };
}

/** Hive has no type for a time of day. */
function timeMeaning(element: SchemaElement): Meaning {
  const perSecond = ticksPerSecond(element);
  const read = (ticks: bigint): string => fromTicks(BigInt(ticks), perSecond).toString().slice('1970-01-01 '.length);
  return { type: STRING, converter: () => read };
}

function int96Converter({ times }: LeafContext): Convert {
  const zone = times.int96Zone();
  return zone.id === 'UTC' ? fromInt96 : (value: bigint) => zone.toLocal(fromInt96(value));
}

/** The newer annotation, in the older one's terms where they differ. */
function annotationOf({ logical_type, converted_type }: SchemaElement): string | undefined {
  if (logical_type?.type === 'INTEGER') return `${logical_type.isSigned ? '' : 'U'}INT_${logical_type.bitWidth}`;
  return logical_type?.type ?? converted_type?.replace(/_(?:MILLIS|MICROS)$/, '');
}

export function meaningOf(element: SchemaElement): Meaning {
  switch (annotationOf(element)) {
    case 'STRING':
    case 'UTF8':
    case 'ENUM':
    case 'JSON':
      return { type: STRING, converter: () => decodeText };
    case 'UUID':
      return { type: STRING, converter: () => DEFAULT_PARSERS.uuidFromBytes };
    case 'DECIMAL':
      return decimalMeaning(element);
    case 'DATE':
      return { type: DATE, converter: ({ times }) => times.date };
    case 'TIMESTAMP':
      return timestampMeaning(element);
    case 'TIME':
      return timeMeaning(element);
    case 'FLOAT16':
      return { type: FLOAT, converter: () => parseFloat16 };
    case 'INT_8':
      return { type: TINYINT };
    case 'INT_16':
    case 'UINT_8':
      return { type: SMALLINT };
    case 'UINT_32':
      return { type: BIGINT, converter: () => (value: number) => BigInt(value >>> 0) };
    case 'UINT_64':
      return { type: decimalType(20, 0), converter: () => (value: bigint) => Decimal.of(BigInt.asUintN(64, value)) };
    default: {
      if (element.type === 'INT96') return { type: TIMESTAMP, converter: int96Converter };
      const type = PHYSICAL_TYPES[element.type ?? ''];
      // A copy, as a view would keep its whole page alive.
      return type ? { type } : { type: BINARY, converter: () => (bytes: Uint8Array) => new Uint8Array(bytes) };
    }
  }
}

export function leafType(element: SchemaElement): PrimitiveType {
  return meaningOf(element).type;
}
