// Hive's RegexSerDe: each group of a pattern is a column.

import {
  type CallContext,
  compileJavaRegex,
  type Field,
  isIntegerType,
  isPrimitiveType,
  type JavaRegex,
  typeName,
} from '@skep/core';
import { SkepError } from '../errors.js';
import type { Row } from '../rows.js';
import type { DataFile, ReadRequest } from './data-file.js';
import { excerpt } from './faults.js';
import type { RegexFormat } from './format.js';
import type { TextChunk } from './text/chunks.js';
import { lineRows, Place } from './text/line-rows.js';
import { primitiveParser, type TextParser } from './text/value-text.js';

export function lineMatcher({ pattern, ignoreCase }: RegexFormat): JavaRegex {
  try {
    return compileJavaRegex(pattern, { caseInsensitive: ignoreCase, dotAll: true });
  } catch (error) {
    throw new SkepError(`In 'input.regex': ${(error as Error).message}`);
  }
}

/** This SerDe uses Java's own parsers, which differ from those of delimited text for two kinds of type. */
function groupParser({ name, type }: Field, context: CallContext): TextParser {
  if (!isPrimitiveType(type)) {
    throw new SkepError(
      `RegexSerDe cannot read column ${name} as ${typeName(type)}. Declare it a string and split it.`,
    );
  }
  if (type.kind === 'boolean') return (text) => text.toLowerCase() === 'true';
  const parse = primitiveParser(type, { rawBinary: true }, context);
  return isIntegerType(type) ? (text) => (text.includes('.') ? undefined : parse(text)) : parse;
}

export function regexChunkDecoder(file: DataFile<RegexFormat>, request: ReadRequest): (chunk: TextChunk) => Row[] {
  const { columns, wanted, context } = request;
  const matcher = lineMatcher(file.format);
  if (matcher.groupCount !== columns.length) {
    throw new SkepError(
      `'input.regex' has ${matcher.groupCount} groups for ${columns.length} columns. Write (?:...) for a group that is no column.`,
    );
  }
  const parsers = wanted.map((index) => groupParser(columns[index], context));
  const place = new Place(file, request);

  function decode(line: string): Row {
    const match = matcher.matchWhole(line);
    if (match === null) place.badLine(() => `${excerpt(line)} does not match 'input.regex'`);
    return wanted.map((index, slot) => {
      const text = match?.[index + 1];
      if (text === undefined) return null;
      const value = parsers[slot](text);
      return value === undefined ? place.misfit(columns[index], text) : value;
    });
  }

  return (chunk) => lineRows(chunk, place, decode);
}
