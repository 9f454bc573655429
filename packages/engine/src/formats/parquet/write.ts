import { gzipSync } from 'node:zlib';
import type { Field } from '@skep/core';
import { ByteWriter, type ColumnSource, ParquetWriter } from 'hyparquet-writer';
import { blameColumn } from '../faults.js';
import type { ParquetFormat } from '../format.js';
import type { FileEncoder } from '../writer.js';
import { physicalConverter } from './physical.js';
import { asInt96, fieldElements, isTimeElement } from './schema.js';
import { TIME_METADATA } from './times.js';

const GROUP_ROWS = 100_000;
const GROUP_BYTES = 32 * 1024 * 1024;

function columnSource(column: Field, data: unknown[]): ColumnSource {
  const elements = fieldElements([column]);
  // The library's dictionary would take -0.0 for 0.0.
  const plain = elements.some(({ type }) => type === 'FLOAT' || type === 'DOUBLE');
  // The bytes of an INT96 do not sort as its time does.
  const statistics = !elements.some(isTimeElement);
  return { name: column.name, data, encoding: plain ? 'PLAIN' : undefined, statistics, offsetIndex: false };
}

function declareInt96(parquet: ParquetWriter): void {
  const leaves = parquet.schema.filter((element) => element.type !== undefined);
  for (const group of parquet.row_groups) {
    for (const [i, { meta_data }] of group.columns.entries())
      if (meta_data && isTimeElement(leaves[i])) meta_data.type = 'INT96';
  }
  parquet.schema = parquet.schema.map(asInt96);
}

/** Holds one row group at a time. */
export function parquetEncoder(
  format: ParquetFormat,
  columns: readonly Field[],
  emit: (bytes: Uint8Array) => void,
): FileEncoder {
  const bytes = new ByteWriter();
  const parquet = new ParquetWriter({
    writer: bytes,
    schema: [{ name: 'hive_schema', num_children: columns.length }, ...fieldElements(columns)],
    codec: format.codec,
    compressors: { GZIP: (page) => gzipSync(page) },
    kvMetadata: TIME_METADATA,
  });
  const weight = { bytes: 0 };
  const converters = columns.map(({ type }) => physicalConverter(type, weight));
  let held: unknown[][] = columns.map(() => []);

  function drain(): void {
    emit(new Uint8Array(bytes.getBuffer()));
    bytes.index = 0;
  }

  function writeGroup(): void {
    const columnData = columns.map((column, i) => columnSource(column, held[i]));
    parquet.write({ columnData, rowGroupSize: Number.MAX_SAFE_INTEGER });
    held = columns.map(() => []);
    weight.bytes = 0;
    drain();
  }

  return {
    write(rows) {
      for (const row of rows) {
        let i = 0;
        try {
          for (; i < converters.length; i++) held[i].push(converters[i](row[i]));
        } catch (error) {
          throw blameColumn(error, columns[i]);
        }
        if (held[0].length >= GROUP_ROWS || weight.bytes >= GROUP_BYTES) writeGroup();
      }
    },
    finish() {
      writeGroup();
      declareInt96(parquet);
      parquet.finish();
      drain();
    },
  };
}
