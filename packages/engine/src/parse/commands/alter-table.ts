import type { Constraint } from '../../catalog/entries.js';
import type { TokenCursor } from '../cursor.js';
import type { Name } from '../expression-syntax.js';
import type { TableName } from '../query-syntax.js';
import { unsupported } from '../syntax-error.js';
import { type ColumnList, readColumn, readColumnList, readTableConstraint } from './columns.js';
import { type PartitionSpec, readOptionalPartition, readOwner, readProperties } from './common.js';
import { type Layout, readBucketing, readSkew } from './create-table.js';
import { type PartitionChange, readPartitionChange } from './partition-change.js';
import { type FileFormat, readFileFormat, readSerde } from './storage.js';
import { readViewQuery, type ViewQuery } from './view.js';

export type ColumnChange = { readonly cascade: boolean } & (
  | ({ readonly kind: 'add columns' | 'replace columns' } & ColumnList)
  | ({ readonly kind: 'change column'; readonly old: Name; readonly place?: 'first' | Name } & ColumnList)
  | { readonly kind: 'drop column'; readonly old: Name; readonly ifExists: boolean }
);

export interface PropertyChange {
  readonly set?: Record<string, string>;
  readonly unset?: readonly string[];
  readonly ifExists?: boolean;
}

export interface StorageChange extends PropertyChange {
  readonly kind: 'storage';
  readonly serde?: string;
  readonly fileFormat?: FileFormat;
}

export type TableChange =
  | ColumnChange
  | StorageChange
  | PartitionChange
  | { readonly kind: 'rename'; readonly to: TableName }
  | ({ readonly kind: 'properties' } & PropertyChange)
  | ({ readonly kind: 'query' } & ViewQuery)
  | ({ readonly kind: 'partition column' } & ColumnList)
  | { readonly kind: 'bucketing' | 'skew'; readonly layout?: Layout }
  | { readonly kind: 'add constraint'; readonly constraint: Constraint }
  | { readonly kind: 'drop constraint'; readonly name: Name }
  /** It is about statistics, owners or the size of files, and changes no result. */
  | { readonly kind: 'upkeep'; readonly column?: Name };

export interface Alter {
  readonly kind: 'table' | 'view';
  readonly name: TableName;
  readonly partition?: PartitionSpec;
  readonly change: TableChange;
}

function readColumnChange(cursor: TokenCursor): ColumnChange | undefined {
  const readCascade = (): boolean => cursor.acceptOneOf('cascade', 'restrict') === 'cascade';
  const kind = cursor.acceptOneOf('add columns', 'replace columns', 'drop column', 'change column', 'change');
  if (kind === undefined) return undefined;
  if (kind === 'add columns' || kind === 'replace columns') {
    return { kind, ...readColumnList(cursor), cascade: readCascade() };
  }
  const ifExists = kind === 'drop column' && cursor.accept('if exists');
  const old = cursor.name('a column name');
  if (kind === 'drop column') return { kind, old, ifExists, cascade: readCascade() };
  const column = readColumn(cursor);
  const place = cursor.accept('after') ? cursor.name('a column name') : cursor.acceptOneOf('first');
  return { kind: 'change column', old, ...column, place, cascade: readCascade() };
}

function readUnset(cursor: TokenCursor): PropertyChange {
  const ifExists = cursor.accept('if exists');
  return { ifExists, unset: cursor.parenthesisedList(() => cursor.string('the name of a property, in quotes')) };
}

function readSettingChange(cursor: TokenCursor): TableChange | undefined {
  if (cursor.accept('set tblproperties')) return { kind: 'properties', set: readProperties(cursor) };
  if (cursor.accept('unset tblproperties')) return { kind: 'properties', ...readUnset(cursor) };
  if (cursor.accept('set serdeproperties')) return { kind: 'storage', set: readProperties(cursor) };
  if (cursor.accept('unset serdeproperties')) return { kind: 'storage', ...readUnset(cursor) };
  if (cursor.accept('set serde')) {
    const { serde, serdeProperties } = readSerde(cursor);
    return { kind: 'storage', serde, set: serdeProperties };
  }
  if (!cursor.accept('set fileformat')) return undefined;
  const fileFormat = readFileFormat(cursor);
  return { kind: 'storage', fileFormat, serde: cursor.accept('serde') ? cursor.string() : undefined };
}

function readLayoutChange(cursor: TokenCursor): TableChange | undefined {
  if (cursor.accept('not clustered')) return { kind: 'bucketing' };
  if (cursor.accept('not skewed')) return { kind: 'skew' };
  const bucketing = readBucketing(cursor);
  if (bucketing) return { kind: 'bucketing', layout: bucketing };
  const skew = readSkew(cursor);
  return skew && { kind: 'skew', layout: skew };
}

function readUpkeep(cursor: TokenCursor): TableChange | undefined {
  let column: Name | undefined;
  if (cursor.accept('update statistics')) {
    if (cursor.acceptOneOf('for column', 'for')) column = cursor.name('a column name');
    cursor.expect('set');
    readProperties(cursor);
  } else if (cursor.accept('set owner')) readOwner(cursor);
  else if (cursor.accept('compact')) {
    cursor.string('a kind of compaction, in quotes');
    cursor.accept('and wait');
    if (cursor.accept('with overwrite tblproperties')) readProperties(cursor);
  } else if (cursor.accept('into')) {
    cursor.integer('a number of buckets');
    cursor.expect('buckets');
  } else if (!cursor.acceptOneOf('concatenate', 'not sorted', 'not stored as directories', 'update columns')) {
    return undefined;
  } else cursor.acceptOneOf('cascade', 'restrict');
  return { kind: 'upkeep', column };
}

function readWholeTableChange(cursor: TokenCursor): TableChange | undefined {
  if (cursor.accept('rename to')) return { kind: 'rename', to: cursor.tableName() };
  if (cursor.accept('partition column')) {
    return { kind: 'partition column', ...cursor.parenthesised(() => readColumn(cursor)) };
  }
  if (cursor.accept('drop constraint')) return { kind: 'drop constraint', name: cursor.name('a constraint name') };
  if (cursor.is('add constraint') && cursor.accept('add')) {
    return { kind: 'add constraint', constraint: readTableConstraint(cursor) };
  }
  return readLayoutChange(cursor);
}

function readViewChange(cursor: TokenCursor): TableChange {
  if (cursor.accept('rename to')) return { kind: 'rename', to: cursor.tableName() };
  if (cursor.is('set tblproperties') || cursor.is('unset tblproperties'))
    return readSettingChange(cursor) as TableChange;
  // A view's partitions are labels, and change no result.
  if ((cursor.is('add') || cursor.is('drop')) && readPartitionChange(cursor, undefined)) return { kind: 'upkeep' };
  cursor.accept('as');
  return { kind: 'query', ...readViewQuery(cursor) };
}

/** Starts just past ALTER. */
export function readAlter(cursor: TokenCursor): Alter {
  const kind = cursor.expectOneOf('table', 'view');
  const name = cursor.tableName();
  if (kind === 'view') return { kind, name, change: readViewChange(cursor) };
  if (cursor.accept('touch'))
    return { kind, name, partition: readOptionalPartition(cursor), change: { kind: 'upkeep' } };
  const { at } = cursor;
  const refused = cursor.acceptOneOf('archive', 'unarchive', 'set skewed location', 'set partition spec', 'execute');
  if (refused) throw unsupported(`ALTER TABLE ... ${refused.toUpperCase()}`, at);
  const partition = cursor.is('partition column') ? undefined : readOptionalPartition(cursor);
  const change =
    readColumnChange(cursor) ??
    (partition && cursor.is('set tblproperties') ? undefined : readSettingChange(cursor)) ??
    readUpkeep(cursor) ??
    (partition ? undefined : readWholeTableChange(cursor)) ??
    readPartitionChange(cursor, partition);
  if (!change) throw cursor.expected('a change, such as ADD COLUMNS, DROP PARTITION or SET LOCATION');
  return { kind, name, partition, change };
}
