// The text of a single primitive value, by the rules of Hive's LazySimpleSerDe.

import { isUtf8 } from 'node:buffer';
import {
  type CallContext,
  caster,
  decodeUtf8,
  encodeUtf8,
  fitText,
  formatter,
  INTEGER_BITS,
  keep,
  type PrimitiveType,
  parseBigint,
  parseDouble,
  parseInteger,
  STRING,
  type Timestamp,
  TimeZone,
  type Value,
} from '@skep/core';
import { Unwritable } from '../faults.js';
import type { ValueOptions } from '../format.js';
import { formatZonedTimestamp, parseDate, parseZonedTimestamp, timestampParser } from './time-text.js';

/** Gives undefined for a text that is not of the type. */
export type TextParser = (text: string) => Value | undefined;

const BASE64_DIGITS = /^[A-Za-z0-9+/]*$/;
const BOOLEANS = [
  ['true', true],
  ['false', false],
] as const;
const SHORT_BOOLEANS = [
  ['t', true],
  ['1', true],
  ['f', false],
  ['0', false],
] as const;

/** As in Hive, a text that is not Base64 stands for its own bytes. */
function parseBinary(text: string): Uint8Array {
  const digits = text.length % 4 === 0 ? text.replace(/==?$/, '') : text;
  const isBase64 = digits.length % 4 !== 1 && BASE64_DIGITS.test(digits);
  return isBase64 ? new Uint8Array(Buffer.from(digits, 'base64')) : encodeUtf8(text);
}

function booleanParser(options: ValueOptions, context: CallContext): TextParser {
  const short = options.shortBooleans ?? context.setting('hive.lazysimple.extended_boolean_literal') === 'true';
  const words = new Map<string, boolean>(short ? [...BOOLEANS, ...SHORT_BOOLEANS] : BOOLEANS);
  return (text) => words.get(text) ?? words.get(text.toLowerCase()) ?? misfit(text);
}

/** An empty field is a missing value, which nobody needs to be told of. */
function misfit(text: string): null | undefined {
  return text === '' ? null : undefined;
}

export function primitiveParser(type: PrimitiveType, options: ValueOptions, context: CallContext): TextParser {
  switch (type.kind) {
    case 'void':
      return () => null;
    case 'string':
      return keep;
    case 'char':
    case 'varchar':
      return (text) => fitText(text, type);
    case 'binary':
      return options.rawBinary ? encodeUtf8 : parseBinary;
    case 'boolean':
      return booleanParser(options, context);
    case 'tinyint':
    case 'smallint':
    case 'int': {
      const bits = INTEGER_BITS[type.kind];
      return (text) => parseInteger(text, bits) ?? misfit(text);
    }
    case 'bigint':
      return (text) => parseBigint(text) ?? misfit(text);
    case 'double':
      return (text) => parseDouble(text) ?? misfit(text);
    case 'date':
      return (text) => parseDate(text) ?? misfit(text);
    case 'timestamp': {
      const parse = timestampParser(options.timestampFormats);
      return (text) => parse(text) ?? misfit(text);
    }
    case 'timestamptz':
      return (text) => parseZonedTimestamp(text, TimeZone.of(context.timeZone)) ?? misfit(text);
    default: {
      const cast = caster(STRING, type, context);
      return (text) => cast?.(text) ?? misfit(text);
    }
  }
}

function formatRawBinary(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return decodeUtf8(bytes);
  throw new Unwritable('bytes that are not text', 'Let the table keep binary values as Base64, as it does by default.');
}

function formatBase64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
}

/** Hive writes the usual form whatever the patterns are, and a pattern may then read it as another time. */
function checkedTimestampFormatter(patterns: readonly string[]): (value: Timestamp) => string {
  const parse = timestampParser(patterns);
  return (value) => {
    const text = value.toString();
    if (parse(text)?.compare(value) === 0) return text;
    throw new Unwritable(`${text}, a time that its patterns would misread`, "Unset 'timestamp.formats'.");
  };
}

/** For values that are not NULL. */
export function primitiveFormatter(type: PrimitiveType, options: ValueOptions): (value: never) => string {
  switch (type.kind) {
    case 'string':
    case 'varchar':
      return keep;
    case 'binary':
      return options.rawBinary ? formatRawBinary : formatBase64;
    case 'timestamp':
      return options.timestampFormats ? checkedTimestampFormatter(options.timestampFormats) : formatter(type);
    case 'timestamptz':
      return formatZonedTimestamp;
    default:
      return formatter(type);
  }
}
