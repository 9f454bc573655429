import { readAlter } from '../../parse/commands/alter-table.js';
import { readCreateTable } from '../../parse/commands/create-table.js';
import {
  readAlterDatabase,
  readCreateDatabase,
  readDatabaseName,
  readDropDatabase,
} from '../../parse/commands/database.js';
import { readDrop } from '../../parse/commands/drop.js';
import {
  readAnalyze,
  readDescribe,
  readDescribeDatabase,
  readPattern,
  readShowColumns,
  readShowPartitions,
  readShowProperties,
  readShowTables,
} from '../../parse/commands/inspect.js';
import { readLoad } from '../../parse/commands/load.js';
import { readRepair, readTruncate } from '../../parse/commands/partition-change.js';
import { readCreateView } from '../../parse/commands/view.js';
import type { TokenCursor } from '../../parse/cursor.js';
import { type CommandReader, type Run, sqlCommand } from '../command.js';

/** The code that runs a statement is loaded when one first needs it. */
function command<Syntax>(
  read: (cursor: TokenCursor) => Syntax,
  pick: (statements: typeof import('./statements.js')) => Run<NoInfer<Syntax>>,
  lead?: string,
): CommandReader {
  return sqlCommand(
    read,
    async (syntax, context) => (await pick(await import('./statements.js'))(syntax, context)) ?? undefined,
    lead,
  );
}

const BY_PHRASES: Readonly<Record<string, CommandReader>> = {
  'create table, create temporary table, create temporary external, create external, create managed, create transactional':
    command(readCreateTable, (run) => run.createTable, 'create'),
  'create view, create or replace view': command(readCreateView, (run) => run.createView, 'create'),
  'drop table, drop view': command(readDrop, (run) => run.drop, 'drop'),
  'alter table, alter view': command(readAlter, (run) => run.alter, 'alter'),
  msck: command(readRepair, (run) => run.alter),
  truncate: command(readTruncate, (run) => run.alter),
  load: command(readLoad, (run) => run.load),
  'create database, create schema': command(readCreateDatabase, (run) => run.createDatabase),
  'alter database, alter schema': command(readAlterDatabase, (run) => run.alterDatabase),
  'drop database, drop schema': command(readDropDatabase, (run) => run.dropDatabase),
  use: command(readDatabaseName, (run) => run.useDatabase),
  'analyze table': command(readAnalyze, (run) => run.analyze),
  'describe, desc': command(readDescribe, (run) => run.describe),
  'describe database, describe schema, desc database, desc schema': command(
    readDescribeDatabase,
    (run) => run.describeDatabase,
  ),
  'show databases, show schemas': command(readPattern, (run) => run.showDatabases),
  'show tables, show extended tables, show views, show table extended': command(
    readShowTables,
    (run) => run.showTables,
    'show',
  ),
  'show columns, show sorted columns': command(readShowColumns, (run) => run.showColumns, 'show'),
  'show partitions': command(readShowPartitions, (run) => run.showPartitions),
  'show tblproperties': command(readShowProperties, (run) => run.showProperties),
  'show create table': command(
    (cursor) => cursor.tableName(),
    (run) => run.showCreateTable,
  ),
  'show create database, show create schema': command(readDatabaseName, (run) => run.showCreateDatabase),
};

/** The statements that are about databases, tables and views, by the words that they begin with. */
export const tableCommands: Readonly<Record<string, CommandReader>> = Object.fromEntries(
  Object.entries(BY_PHRASES).flatMap(([phrases, reader]) => phrases.split(', ').map((phrase) => [phrase, reader])),
);
