import { type Field, STRING } from '@skep/core';
import type { Fragment } from '../fragment.js';
import type { PipeFormat, Transform } from '../query-syntax.js';
import { unsupported } from '../syntax-error.js';
import { readType } from '../type.js';
import { nested, starOrExpression } from './expression.js';
import type { QueryCursor } from './query-cursor.js';

/** `SELECT TRANSFORM (a, b) USING ...`, `MAP a, b USING ...` and `REDUCE ...` all become `SELECT a, b`. */
export function lowerTransform(cursor: QueryCursor): { items: Fragment; transform?: Transform } | undefined {
  const { at } = cursor;
  // Without USING, transform(...) is a call of the user's own function.
  const isTransform =
    cursor.is('select transform (') && /^(using|row|recordwriter)$/.test(cursor.keyword(cursor.pastGroup(2)) ?? '');
  if (isTransform) cursor.expect('select transform');
  else if (!cursor.acceptOneOf('map', 'reduce')) return undefined;
  const lowerItems = (): Fragment => cursor.passList(() => [nested(cursor, starOrExpression)]);
  const items = isTransform ? cursor.parenthesised(lowerItems) : lowerItems();

  const inputFormat = pipeFormat(cursor);
  cursor.expect('using');
  const command = cursor.string('a command in quotes');
  const columns = cursor.accept('as') ? outputColumns(cursor) : undefined;
  return {
    items,
    transform: { command, columns, inputFormat, outputFormat: pipeFormat(cursor), at: cursor.spanFrom(at) },
  };
}

function outputColumns(cursor: QueryCursor): Field[] {
  const column = (): Field => {
    const name = cursor.name('a column name').text;
    const type = cursor.isBareAlias() && !cursor.is('recordreader') ? readType(cursor) : STRING;
    if (cursor.accept('comment')) cursor.string();
    return { name, type };
  };
  return cursor.is('(') ? cursor.parenthesisedList(column) : cursor.commaList(column);
}

function pipeFormat(cursor: QueryCursor): PipeFormat | undefined {
  const format = cursor.accept('row format') ? delimitedFormat(cursor) : undefined;
  if (cursor.is('recordreader') || cursor.is('recordwriter')) {
    throw unsupported('A RECORDREADER or RECORDWRITER', cursor.at, 'A script reads and writes lines of text.');
  }
  return format;
}

function delimitedFormat(cursor: QueryCursor): PipeFormat {
  if (cursor.is('serde')) throw unsupported('A SerDe for a script', cursor.at, 'Use ROW FORMAT DELIMITED.');
  cursor.expect('delimited');
  const option = (phrase: string): string | undefined => (cursor.accept(phrase) ? cursor.string() : undefined);
  const format = {
    fieldDelimiter: option('fields terminated by'),
    escape: option('escaped by'),
    collectionDelimiter: option('collection items terminated by'),
    mapKeyDelimiter: option('map keys terminated by'),
  };
  const lineEnd = option('lines terminated by') ?? '\n';
  if (lineEnd !== '\n' && lineEnd !== '10') throw unsupported("A line end other than '\\n'", cursor.peek(-1)?.at);
  return { ...format, nullText: option('null defined as') };
}
