import { type Field, STRING } from '@skep/core';
import { SkepError } from '../errors.js';
import type { Row } from '../rows.js';
import { csvLineEncoder } from './csv/encode.js';
import { lineEncoder } from './delimited/encode.js';
import { FileSink } from './file-sink.js';
import type { Format } from './format.js';
import { jsonLineEncoder } from './json/encode.js';
import { textFileEncoder } from './text/text-encoder.js';

export interface RowWriter {
  /** Fails, naming the column and the mend, on a value that the format cannot hold. */
  write(rows: readonly Row[]): Promise<void>;
  /** For a UTF-8 text file: lines that are in its format already. */
  writeLines(lines: Uint8Array): Promise<void>;
  /** Flushes, and waits until the file is on the disk. */
  close(): Promise<void>;
  /** Deletes the file. Safe at any time. */
  abort(): Promise<void>;
}

/** Turns rows into the bytes of one file, and hands these on as it goes. */
export interface FileEncoder {
  write(rows: readonly Row[]): void | Promise<void>;
  writeLines?(lines: Uint8Array): void;
  finish(): void | Promise<void>;
}

async function fileEncoder(
  format: Format,
  columns: readonly Field[],
  emit: (bytes: Uint8Array) => void,
): Promise<FileEncoder> {
  const names = columns.map(({ name }) => name);
  const nameColumns = names.map((name) => ({ name, type: STRING }));
  switch (format.kind) {
    case 'delimited': {
      const header = (): string => lineEncoder(format, nameColumns)(names);
      return textFileEncoder(format, columns, { header, line: lineEncoder(format, columns) }, emit);
    }
    case 'csv': {
      const header = (): string => csvLineEncoder(format, nameColumns)(names);
      return textFileEncoder(format, columns, { header, line: csvLineEncoder(format, columns) }, emit);
    }
    case 'json':
      return textFileEncoder(format, columns, { header: () => '', line: jsonLineEncoder(format, columns) }, emit);
    case 'parquet':
      return (await import('./parquet/write.js')).parquetEncoder(format, columns, emit);
    case 'regex':
    case 'foreign': {
      const name = format.kind === 'regex' ? 'RegexSerDe' : format.name;
      throw new SkepError(`skep cannot write ${name} files. Use STORED AS TEXTFILE or PARQUET.`);
    }
  }
}

/** Makes the file at `path`, whose folder must exist. */
export function openWriter(path: string, format: Format, columns: readonly Field[]): RowWriter {
  const sink = new FileSink(path);
  let started: Promise<FileEncoder> | undefined;

  function encoder(): Promise<FileEncoder> {
    started ??= fileEncoder(format, columns, (bytes) => sink.append(bytes));
    return started;
  }

  return {
    write: async (rows) => (await encoder()).write(rows),
    writeLines: async (lines) => (await encoder()).writeLines?.(lines),
    async close() {
      await (await encoder()).finish();
      await sink.sync();
    },
    abort: () => sink.remove(),
  };
}
