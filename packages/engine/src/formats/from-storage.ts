import { type Field, STRING } from '@skep/core';
import { SkepError } from '../errors.js';
import { didYouMean } from '../suggest.js';
import { type Format, LOSSLESS_TEXT } from './format.js';
import { hiveJson, lazySimple, multiDelimit, openCsv, openxJson, parquet, regex } from './serdes.js';
import type { StorageClause } from './storage-clause.js';
import { TableProperties } from './table-properties.js';

type Describe = (properties: TableProperties) => Format;

const HIVE = 'org.apache.hadoop.hive';

function foreign(name: string): Describe {
  return () => ({ kind: 'foreign', name });
}

const SERDES = new Map<string, Describe>([
  [`${HIVE}.serde2.lazy.LazySimpleSerDe`, lazySimple],
  [`${HIVE}.serde2.MultiDelimitSerDe`, multiDelimit],
  [`${HIVE}.contrib.serde2.MultiDelimitSerDe`, multiDelimit],
  [`${HIVE}.serde2.OpenCSVSerde`, openCsv],
  [`${HIVE}.serde2.JsonSerDe`, hiveJson],
  ['org.apache.hive.hcatalog.data.JsonSerDe', hiveJson],
  ['org.openx.data.jsonserde.JsonSerDe', openxJson],
  [`${HIVE}.serde2.RegexSerDe`, regex],
  [`${HIVE}.contrib.serde2.RegexSerDe`, regex],
  [`${HIVE}.ql.io.parquet.serde.ParquetHiveSerDe`, parquet],
  ['parquet.hive.serde.ParquetHiveSerDe', parquet],
  [`${HIVE}.ql.io.orc.OrcSerde`, foreign('ORC')],
  [`${HIVE}.serde2.avro.AvroSerDe`, foreign('Avro')],
  [`${HIVE}.serde2.columnar.ColumnarSerDe`, foreign('RCFile')],
  [`${HIVE}.serde2.columnar.LazyBinaryColumnarSerDe`, foreign('RCFile')],
  [`${HIVE}.serde2.lazybinary.LazyBinarySerDe`, foreign('LazyBinary')],
]);

/** Undefined stands for lines of text, whose layout the SerDe gives. */
const STORED_AS = new Map<string, Describe | undefined>([
  ['TEXTFILE', undefined],
  ['JSONFILE', hiveJson],
  ['PARQUET', parquet],
  ['PARQUETFILE', parquet],
  ['ORC', foreign('ORC')],
  ['ORCFILE', foreign('ORC')],
  ['AVRO', foreign('Avro')],
  ['AVROFILE', foreign('Avro')],
  ['RCFILE', foreign('RCFile')],
  ['SEQUENCEFILE', foreign('SequenceFile')],
]);

const INPUT_FORMATS = new Map<string, Describe | undefined>([
  ['org.apache.hadoop.mapred.TextInputFormat', undefined],
  // These read plain text too. A file that is in fact LZO is refused when it is met.
  ['com.hadoop.mapred.DeprecatedLzoTextInputFormat', undefined],
  ['com.hadoop.mapreduce.LzoTextInputFormat', undefined],
  [`${HIVE}.ql.io.parquet.MapredParquetInputFormat`, parquet],
  ['parquet.hive.DeprecatedParquetInputFormat', parquet],
  [`${HIVE}.ql.io.orc.OrcInputFormat`, foreign('ORC')],
  [`${HIVE}.ql.io.avro.AvroContainerInputFormat`, foreign('Avro')],
  [`${HIVE}.ql.io.RCFileInputFormat`, foreign('RCFile')],
  ['org.apache.hadoop.mapred.SequenceFileInputFormat', foreign('SequenceFile')],
]);

/** With any of these, the user has said what the table's text must look like. */
const LAYOUT_PROPERTIES = [
  'field.delim',
  'collection.delim',
  'colelction.delim',
  'mapkey.delim',
  'escape.delim',
  'serialization.null.format',
  'serialization.encoding',
];

function lookUp<T>(what: string, known: ReadonlyMap<string, T>, name: string | undefined): T | undefined {
  if (name === undefined || known.has(name)) return known.get(name ?? '');
  const mend = didYouMean(name, known.keys()) || ' skep reads delimited text, CSV, JSON, RegexSerDe lines and Parquet.';
  throw new SkepError(`Unknown ${what} "${name}".${mend}`);
}

/** How a table's loaded and outside files are read. */
export function tableFormat(storage: StorageClause): Format {
  const properties = new TableProperties(storage);
  for (const name of ['avro.schema.literal', 'avro.schema.url']) {
    if (properties.text(name) !== undefined) properties.refuse(name, 'List the columns in CREATE TABLE.');
  }
  const serde = lookUp('SerDe', SERDES, storage.serde);
  const container =
    lookUp('file format', STORED_AS, storage.storedAs?.toUpperCase()) ??
    lookUp('INPUTFORMAT', INPUT_FORMATS, storage.inputFormat);
  return (container ?? serde ?? lazySimple)(properties);
}

/** How we write a table's files. */
export function writtenFormat(storage: StorageClause): Format {
  const format = tableFormat(storage);
  if (format.kind === 'foreign' || format.kind === 'regex') return { kind: 'parquet' };
  if (format.kind !== 'delimited' || format.fieldDelimiter !== LOSSLESS_TEXT.fieldDelimiter) return format;
  const properties = new TableProperties(storage);
  return LAYOUT_PROPERTIES.some((name) => properties.text(name) !== undefined) ? format : LOSSLESS_TEXT;
}

/** The columns as the SerDe reports them: to OpenCSVSerde, whatever was declared, all are strings. */
export function storedColumns(storage: StorageClause, columns: readonly Field[]): readonly Field[] {
  return tableFormat(storage).kind === 'csv' ? columns.map((column) => ({ ...column, type: STRING })) : columns;
}

/** With its dot. */
export function fileExtension(format: Format): string {
  switch (format.kind) {
    case 'delimited':
    case 'regex':
      return '.txt';
    case 'csv':
    case 'json':
    case 'parquet':
      return `.${format.kind}`;
    case 'foreign':
      return `.${format.name.toLowerCase()}`;
  }
}
