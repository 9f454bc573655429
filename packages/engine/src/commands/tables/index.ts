import { readCreateTable } from '../../parse/commands/create-table.js';
import { readCreateDatabase, readDatabaseName, readDropDatabase } from '../../parse/commands/database.js';
import { readDrop } from '../../parse/commands/drop.js';
import { readLoad } from '../../parse/commands/load.js';
import { readCreateView } from '../../parse/commands/view.js';
import { type CommandReader, sqlCommand } from '../command.js';
import { createTable } from './create-table.js';
import { createDatabase, dropDatabase, useDatabase } from './database.js';
import { drop } from './drop.js';
import { load } from './load.js';
import { createView } from './view.js';

const PHRASES: readonly (readonly [phrases: string, reader: CommandReader])[] = [
  [
    'create table, create temporary table, create temporary external, create external, create managed, create transactional',
    sqlCommand(readCreateTable, createTable, 'create'),
  ],
  ['create view, create or replace view', sqlCommand(readCreateView, createView, 'create')],
  ['drop table, drop view', sqlCommand(readDrop, drop, 'drop')],
  ['create database, create schema', sqlCommand(readCreateDatabase, createDatabase)],
  ['drop database, drop schema', sqlCommand(readDropDatabase, dropDatabase)],
  ['use', sqlCommand(readDatabaseName, useDatabase)],
  ['load', sqlCommand(readLoad, load)],
];

/** The statements that are about databases, tables and views, by the words that they begin with. */
export const tableCommands: Readonly<Record<string, CommandReader>> = Object.fromEntries(
  PHRASES.flatMap(([phrases, reader]) => phrases.split(', ').map((phrase) => [phrase, reader])),
);
