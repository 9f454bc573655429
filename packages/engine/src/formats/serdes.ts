// The Format that each of Hive's SerDes describes with its properties.

import { SkepError } from '../errors.js';
import {
  type CsvFormat,
  type DelimitedFormat,
  HIVE_TEXT,
  type JsonFormat,
  type ParquetFormat,
  PLAIN_TEXT,
  type RegexFormat,
  type TextOptions,
} from './format.js';
import { lineMatcher } from './regex.js';
import type { TableProperties } from './table-properties.js';
import { checkEncoding } from './text/encoding.js';
import { timestampParser } from './text/time-text.js';

function textOptions(properties: TableProperties): TextOptions {
  for (const name of ['line.delim', 'textinputformat.record.delimiter']) {
    if (!['\n', '\r\n', '10'].includes(properties.text(name) || '\n')) properties.refuse(name, "Lines end in '\\n'.");
  }
  return {
    encoding: checkEncoding(properties.text('serialization.encoding') ?? PLAIN_TEXT.encoding),
    headerLines: properties.count('skip.header.line.count'),
    footerLines: properties.count('skip.footer.line.count'),
    replaceInvalid: properties.choice('skep.invalid.bytes', ['error', 'replace']) === 'replace' || undefined,
  };
}

/** Commas part the patterns; `\,` is a comma within one. */
function timestampFormats(properties: TableProperties): string[] | undefined {
  const list = properties.text('timestamp.formats') || undefined;
  const patterns = list?.split(/(?<!\\),/).map((pattern) => pattern.replaceAll('\\,', ','));
  // A bad pattern should fail the DDL, and not the first query.
  timestampParser(patterns);
  return patterns;
}

function character(properties: TableProperties, name: string): string | undefined {
  return properties.text(name)?.[0];
}

export function lazySimple(properties: TableProperties): DelimitedFormat {
  const format: DelimitedFormat = {
    kind: 'delimited',
    ...textOptions(properties),
    fieldDelimiter:
      properties.delimiter('field.delim') ?? properties.delimiter('serialization.format') ?? HIVE_TEXT.fieldDelimiter,
    collectionDelimiter:
      properties.delimiter('collection.delim') ??
      // Hive spelled it so until version 3, and DDL from SHOW CREATE TABLE still does.
      properties.delimiter('colelction.delim') ??
      HIVE_TEXT.collectionDelimiter,
    mapKeyDelimiter: properties.delimiter('mapkey.delim') ?? HIVE_TEXT.mapKeyDelimiter,
    escape: properties.text('escape.delim') === '' ? '\\' : properties.delimiter('escape.delim')?.[0],
    nullText: properties.text('serialization.null.format') ?? HIVE_TEXT.nullText,
    lastColumnTakesRest: properties.flag('serialization.last.column.takes.rest'),
    timestampFormats: timestampFormats(properties),
    rawBinary: properties.flag('hive.serialization.decode.binary.as.base64') === false || undefined,
    shortBooleans: properties.flag('hive.lazysimple.extended_boolean_literal'),
  };
  if (format.escape === format.fieldDelimiter[0]) properties.refuse('escape.delim', 'It is the field delimiter too.');
  return format;
}

export function multiDelimit(properties: TableProperties): DelimitedFormat {
  const fieldDelimiter = properties.text('field.delim');
  if (!fieldDelimiter) throw new SkepError("MultiDelimitSerDe needs WITH SERDEPROPERTIES ('field.delim'='...').");
  return { ...lazySimple(properties), fieldDelimiter };
}

export function openCsv(properties: TableProperties): CsvFormat {
  const text = textOptions(properties);
  const separator = character(properties, 'separatorChar') ?? ',';
  const quote = character(properties, 'quoteChar') ?? '"';
  const declared = character(properties, 'escapeChar');
  // Hive takes a double quote here to mean "the default", and that is a backslash.
  const escapeChar = declared === undefined || declared === '"' ? '\\' : declared;
  if (new Set([separator, quote, escapeChar]).size < 3) {
    throw new SkepError('OpenCSVSerde needs three different characters for separatorChar, quoteChar and escapeChar.');
  }
  return {
    kind: 'csv',
    ...text,
    headerLines: 0,
    headerRecords: text.headerLines,
    separator,
    quote,
    escape: escapeChar,
  };
}

export function hiveJson(properties: TableProperties): JsonFormat {
  return {
    kind: 'json',
    ...textOptions(properties),
    timestampFormats: timestampFormats(properties),
    rawBinary: properties.choice('json.binary.format', ['base64', 'rawstring']) === 'rawstring' || undefined,
    refuseExtraKeys: properties.flag('text.ignore.extra.fields') === false || undefined,
  };
}

export function openxJson(properties: TableProperties): JsonFormat {
  return {
    ...hiveJson(properties),
    ignoreMalformed: properties.flag('ignore.malformed.json'),
    caseSensitive: properties.flag('case.insensitive') === false || undefined,
    looseTimestamps: true,
    dotsInKeys: properties.flag('dots.in.keys'),
    keys: properties.under('mapping.').map(([name, key]) => [name.toLowerCase(), key]),
  };
}

export function regex(properties: TableProperties): RegexFormat {
  const pattern = properties.text('input.regex');
  if (pattern === undefined) throw new SkepError("RegexSerDe needs WITH SERDEPROPERTIES ('input.regex'='...').");
  const ignoreCase = properties.flag('input.regex.case.insensitive') ?? false;
  const format: RegexFormat = { kind: 'regex', ...textOptions(properties), pattern, ignoreCase };
  lineMatcher(format);
  return format;
}

export function parquet(properties: TableProperties): ParquetFormat {
  // A codec changes no result, so one that we cannot write gives way to the default.
  const declared = properties.text('parquet.compression')?.toUpperCase();
  const codec = declared === 'GZIP' || declared === 'UNCOMPRESSED' ? declared : undefined;
  return { kind: 'parquet', byPosition: properties.flag('parquet.column.index.access'), codec };
}
