import type { TokenCursor } from '../cursor.js';
import type { Expression, Name } from '../expression-syntax.js';
import type { TableName } from '../query-syntax.js';
import {
  type Location,
  type PartitionSpec,
  readLocation,
  readOptionalPartition,
  readPartitionSpec,
  readPartitionValue,
} from './common.js';

const OPERATORS = ['=', '==', '<>', '!=', '<=', '>=', '<', '>'] as const;

/** One of the comparisons of `DROP PARTITION (day < '2024-01-31', hour = 7)`. */
export interface PartitionTest {
  readonly column: Name;
  readonly operator: (typeof OPERATORS)[number];
  readonly value: Expression;
}

export interface AddPartitions {
  readonly kind: 'add partitions';
  readonly ifNotExists: boolean;
  readonly partitions: readonly { readonly spec: PartitionSpec; readonly location?: Location }[];
}

export interface Repair {
  readonly kind: 'repair';
  /** Without REPAIR, MSCK only says what is amiss. */
  readonly mode: 'add' | 'drop' | 'sync' | 'report';
}

export type PartitionChange =
  | AddPartitions
  | Repair
  | { readonly kind: 'drop partitions'; readonly filters: readonly (readonly PartitionTest[])[] }
  | { readonly kind: 'rename partition'; readonly from: PartitionSpec; readonly to: PartitionSpec }
  | { readonly kind: 'exchange'; readonly spec: PartitionSpec; readonly source: TableName }
  | { readonly kind: 'location'; readonly location: Location }
  | { readonly kind: 'truncate'; readonly force: boolean };

function readAdd(cursor: TokenCursor): AddPartitions {
  const ifNotExists = cursor.accept('if not exists');
  const partitions: AddPartitions['partitions'][number][] = [];
  do {
    if (!cursor.accept('partition')) {
      throw cursor.expected(partitions.length > 0 || ifNotExists ? 'PARTITION' : 'COLUMNS, PARTITION or CONSTRAINT');
    }
    const spec = readPartitionSpec(cursor);
    partitions.push({ spec, location: cursor.accept('location') ? readLocation(cursor) : undefined });
  } while (!cursor.atEnd);
  return { kind: 'add partitions', ifNotExists, partitions };
}

function readDropFilters(cursor: TokenCursor): PartitionTest[][] {
  const readTest = (): PartitionTest => ({
    column: cursor.name('a partition column'),
    operator: cursor.expectOneOf(...OPERATORS),
    value: readPartitionValue(cursor),
  });
  cursor.accept('if exists');
  const filters = cursor.commaList(() => {
    cursor.expect('partition');
    return cursor.parenthesisedList(readTest);
  });
  cursor.accept('purge');
  return filters;
}

/** `partition` is the clause that stands before the change, if any. */
export function readPartitionChange(
  cursor: TokenCursor,
  partition: PartitionSpec | undefined,
): PartitionChange | undefined {
  if (cursor.accept('set location')) return { kind: 'location', location: readLocation(cursor) };
  if (partition) {
    if (!cursor.accept('rename to')) return undefined;
    cursor.expect('partition');
    return { kind: 'rename partition', from: partition, to: readPartitionSpec(cursor) };
  }
  if (cursor.accept('add')) return readAdd(cursor);
  if (cursor.accept('drop')) return { kind: 'drop partitions', filters: readDropFilters(cursor) };
  if (cursor.accept('recover partitions')) return { kind: 'repair', mode: 'add' };
  if (!cursor.accept('exchange partition')) return undefined;
  const spec = readPartitionSpec(cursor);
  cursor.expect('with table');
  return { kind: 'exchange', spec, source: cursor.tableName() };
}

/** A statement that changes the partitions of one table. */
export interface PartitionStatement {
  readonly kind: 'table';
  readonly name: TableName;
  readonly partition?: PartitionSpec;
  readonly change: PartitionChange;
}

/** Starts just past MSCK. */
export function readRepair(cursor: TokenCursor): PartitionStatement {
  const repairs = cursor.accept('repair');
  cursor.expect('table');
  const name = cursor.tableName();
  const mode = cursor.acceptOneOf('add', 'drop', 'sync');
  if (mode) cursor.expect('partitions');
  return { kind: 'table', name, change: { kind: 'repair', mode: repairs ? (mode ?? 'add') : 'report' } };
}

/** Starts just past TRUNCATE. */
export function readTruncate(cursor: TokenCursor): PartitionStatement {
  cursor.accept('table');
  const name = cursor.tableName();
  const partition = readOptionalPartition(cursor);
  return { kind: 'table', name, partition, change: { kind: 'truncate', force: cursor.accept('force') } };
}
