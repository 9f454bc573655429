import { type Field, typeName } from '@skep/core';
import type { FileMetaData, RowGroup } from 'hyparquet';
import { SkepError } from '../../errors.js';
import type { ReadRequest, Split } from '../data-file.js';
import type { ParquetFormat } from '../format.js';
import { OpenFile, withFile } from '../open-file.js';
import { inOrder, NULL_PLACE, type Vector, type VectorBatch } from '../vectors.js';
import { type Assembly, findField, valueReader } from './assemble.js';
import { damaged, readFooter } from './footer.js';
import { Leaf } from './leaf.js';
import { leafConverter } from './leaf-cast.js';
import type { LeafContext } from './leaf-values.js';
import { chunkStart, readPages } from './pages.js';
import { columnShapes, naturalType, type Shape } from './shape.js';
import { timeRules } from './times.js';

const BATCH_ROWS = 2048;
const IN_ORDER = inOrder(BATCH_ROWS);
const ALL_NULL: Vector = { places: new Int32Array(BATCH_ROWS).fill(NULL_PLACE), values: [], texts: undefined };

interface Reading extends LeafContext {
  readonly file: OpenFile;
  readonly request: ReadRequest;
}

function assemblyOf(column: Field, group: RowGroup, reading: Reading): Assembly {
  const { file, request } = reading;
  const described = `column ${column.name} (${typeName(column.type)})`;

  const misfit = (): void => request.misfit(() => `${file.path}: a value does not fit ${described}`);

  const assembly: Assembly = {
    open(shape, type) {
      const { element } = shape.path[shape.path.length - 1];
      const convert = leafConverter(element, type, reading) ?? assembly.mismatch(shape, type);
      const chunk = group.columns[shape.chunk].meta_data;
      if (chunk === undefined) throw new SkepError(`${file.path} is encrypted, which skep cannot read.`);
      return new Leaf(readPages(file, chunk, shape), shape.definition, convert, misfit);
    },
    mismatch(shape, type) {
      const stored = typeName(naturalType(shape));
      throw new SkepError(
        `${file.path} has ${stored} where ${described} needs ${typeName(type)}. Declare it as ${stored}.`,
      );
    },
  };
  return assembly;
}

interface ColumnReader {
  /** How many rows it can give at once, if not any number. */
  most?(): number;
  readonly leaves: readonly Leaf[];
  read(count: number): Vector;
}

function columnReader(shape: Shape | undefined, { type }: Field, assembly: Assembly): ColumnReader {
  // A column that the file lacks is NULL, as for one that was added to the table later.
  if (shape === undefined) return { leaves: [], read: () => ALL_NULL };
  if (shape.kind === 'leaf') {
    const leaf = assembly.open(shape, type);
    return { leaves: [leaf], most: () => leaf.entriesInPage(), read: (count) => leaf.takeMany(count) };
  }
  const { read, leaves } = valueReader(shape, type, assembly);
  return { leaves, read: (length) => ({ places: IN_ORDER, values: Array.from({ length }, read), texts: undefined }) };
}

function* readGroup(group: RowGroup, shapes: readonly (Shape | undefined)[], reading: Reading): Generator<VectorBatch> {
  const { columns, wanted } = reading.request;
  const readers = shapes.map((shape, slot) => {
    const column = columns[wanted[slot]];
    return columnReader(shape, column, assemblyOf(column, group, reading));
  });
  for (let left = Number(group.num_rows); left > 0; ) {
    const length = readers.reduce((least, { most }) => Math.min(least, most?.() ?? least), Math.min(left, BATCH_ROWS));
    yield { length, vectors: readers.map(({ read }) => read(length)) };
    left -= length;
  }
  for (const leaf of readers.flatMap(({ leaves }) => leaves)) leaf.expectEnd();
}

/** A row group belongs to the split that holds its middle. */
function isInSplit({ columns }: RowGroup, { start, end, file }: Split): boolean {
  const chunks = columns.flatMap((column) => column.meta_data ?? []);
  const size = chunks.reduce((sum, chunk) => sum + Number(chunk.total_compressed_size), 0);
  const middle = chunks.length === 0 ? 0 : Math.min(chunkStart(chunks[0]) + size / 2, file.size - 1);
  if (Number.isNaN(middle)) throw new Error('a row group has no place');
  return (start === 0 || middle >= start) && middle < end;
}

/** A scan reads many splits of a large file, one after another. */
const latestFooters = new WeakMap<ReadRequest, { readonly path: string; readonly metadata: FileMetaData }>();

function footerFor(request: ReadRequest, file: OpenFile, size: number): FileMetaData {
  const latest = latestFooters.get(request);
  const metadata = latest?.path === file.path ? latest.metadata : readFooter(file, size);
  latestFooters.set(request, { path: file.path, metadata });
  return metadata;
}

export function* readParquet(split: Split<ParquetFormat>, request: ReadRequest): Generator<VectorBatch> {
  const { path, size, format } = split.file;
  const { columns, wanted, context } = request;
  const file = new OpenFile(path);
  try {
    const metadata = footerFor(request, file, size);
    const stored = columnShapes(metadata);
    const shapes = wanted.map((i) => (format.byPosition ? stored[i]?.shape : findField(stored, columns[i].name)));
    const reading = { file, request, context, times: timeRules(metadata, context) };
    for (const group of metadata.row_groups) if (isInSplit(group, split)) yield* readGroup(group, shapes, reading);
  } catch (error) {
    throw damaged(path, error);
  } finally {
    file.close();
  }
}

/** The columns of a file, with the types that hold all their values. */
export function parquetColumns(path: string, size: number): Field[] {
  try {
    const metadata = withFile(path, (file) => readFooter(file, size));
    return columnShapes(metadata).map(({ name, shape }) => ({ name, type: naturalType(shape) }));
  } catch (error) {
    throw damaged(path, error);
  }
}
