import { commonType, type Field, type HiveType, isFloatingType, isIntegerType, sameType, typeName } from '@skep/core';
import { SkepError } from '../../errors.js';
import { isCompressed, unpackedPieces } from '../compression.js';
import { parquetColumns } from '../parquet/read.js';
import type { DetectedFile, Inferred } from './inferred.js';
import { columnNames } from './names.js';
import type { SourceFile, Spool } from './sources.js';

/** The wider of two types, where that loses nothing. */
function widerType(a: HiveType, b: HiveType): HiveType | undefined {
  if (sameType(a, b)) return a;
  return [a, b].every(isIntegerType) || [a, b].every(isFloatingType) ? commonType(a, b) : undefined;
}

/** Files may add columns, or widen them, over time. */
function unite(files: readonly SourceFile[], schemas: readonly Field[][]): Field[] {
  const types = new Map<string, HiveType>();
  for (const [i, schema] of schemas.entries()) {
    if (new Set(schema.map(({ name }) => name.toLowerCase())).size < schema.length) {
      throw new SkepError(`${files[i].path} has columns whose names differ only by case. Make it a table of its own.`);
    }
    for (const { name, type } of schema) {
      const before = types.get(name.toLowerCase()) ?? type;
      const wider = widerType(before, type);
      if (wider === undefined) {
        throw new SkepError(
          `Column ${name} is ${typeName(type)} in ${files[i].path}, but ${typeName(before)} in an earlier file. Declare its type with CREATE EXTERNAL TABLE.`,
        );
      }
      types.set(name.toLowerCase(), wider);
    }
  }
  return Array.from(types, ([name, type]) => ({ name, type }));
}

export async function inferParquet(sources: readonly DetectedFile[], spool: Spool): Promise<Inferred> {
  const files: SourceFile[] = [];
  for (const { file } of sources)
    files.push(isCompressed(file.path) ? await spool.copy(file.path, unpackedPieces(file.path)) : file);
  const schemas = files.map(({ path, size }) => parquetColumns(path, size));
  // Where all files agree, positions find even the columns that had to be renamed.
  const byPosition = new Set(schemas.map((schema) => JSON.stringify(schema))).size === 1;
  const names = columnNames(schemas[0].map(({ name }) => name));
  const columns = byPosition ? names.map((name, i) => ({ name, type: schemas[0][i].type })) : unite(files, schemas);
  return { columns, files: files.map((file) => ({ ...file, format: { kind: 'parquet', byPosition } })), notices: [] };
}
