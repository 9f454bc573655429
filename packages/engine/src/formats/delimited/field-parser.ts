import {
  type CallContext,
  type HiveType,
  identityOf,
  isPrimitiveType,
  type MapType,
  structMaker,
  type Value,
} from '@skep/core';
import type { DelimitedFormat } from '../format.js';
import { primitiveParser, type TextParser } from '../text/value-text.js';
import { findSeparator, PRESENT, separatorAt, splitAt, unescapeField } from './separators.js';

interface Reading {
  readonly format: DelimitedFormat;
  readonly context: CallContext;
  /** Hears of a misfit inside an array, map or struct, where only that part becomes NULL. */
  readonly onMisfit?: (text: string) => void;
}

function partParser(type: HiveType, level: number, reading: Reading): (text: string) => Value {
  const parse = rawParser(type, level, reading);
  const { nullText } = reading.format;
  return (text) => {
    const value = text === nullText ? null : parse(text);
    if (value === undefined) reading.onMisfit?.(text);
    return value ?? null;
  };
}

/** As in Hive, the first of two equal keys wins, an entry with a NULL key is dropped, and a lone key has a NULL value. */
function mapParser(type: MapType, level: number, reading: Reading): TextParser {
  const { format } = reading;
  const [between, within] = [separatorAt(format, level), separatorAt(format, level + 1)];
  const [parseKey, parseValue] = [type.key, type.value].map((part) => partParser(part, level + 2, reading));
  const identity = identityOf(type.key);
  return (text) => {
    const map = new Map<Value, Value>();
    if (text === '') return map;
    const seen = new Set<unknown>();
    for (const entry of splitAt(text, between, format.escape)) {
      const end = findSeparator(entry, within, 0, format.escape);
      const key = parseKey(entry.slice(0, end));
      if ((key === null && !format.lossless) || seen.has(identity(key))) continue;
      seen.add(identity(key));
      map.set(key, end === entry.length ? null : parseValue(entry.slice(end + within.length)));
    }
    return map;
  };
}

function partSplitter(format: DelimitedFormat, level: number): (text: string) => string[] {
  const separator = separatorAt(format, level);
  return (text) =>
    splitAt(format.lossless && text.startsWith(PRESENT) ? text.slice(PRESENT.length) : text, separator, format.escape);
}

/** Reads a value that is not NULL from its text as the file has it, escapes and all. */
export function rawParser(type: HiveType, level: number, reading: Reading): TextParser {
  const { format, context } = reading;
  switch (type.kind) {
    case 'array': {
      const split = partSplitter(format, level);
      const element = partParser(type.element, level + 1, reading);
      return (text) => (text === '' ? [] : split(text).map((part) => element(part)));
    }
    case 'map':
      return mapParser(type, level, reading);
    case 'struct': {
      const split = partSplitter(format, level);
      const fields = type.fields.map((field) => partParser(field.type, level + 1, reading));
      const make = structMaker(type.fields.map((field) => field.name));
      return (text) => {
        const parts = split(text);
        return make(fields.map((parse, i) => (i < parts.length ? parse(parts[i]) : null)));
      };
    }
    default: {
      const parse = primitiveParser(type, format, context);
      const escapeChar = format.escape;
      return escapeChar === undefined ? parse : (text) => parse(unescapeField(text, escapeChar));
    }
  }
}

/**
 * Reads a column's field that holds no escapes and is not the NULL text. Gives undefined for a misfit; one inside an
 * array, map or struct goes to `onNestedMisfit`.
 */
export function fieldParser(
  type: HiveType,
  format: DelimitedFormat,
  context: CallContext,
  onNestedMisfit?: (text: string) => void,
): TextParser {
  if (isPrimitiveType(type)) return primitiveParser(type, format, context);
  return rawParser(type, 1, { format, context, onMisfit: onNestedMisfit });
}
