import { expect, test } from 'vitest';
import { failure, tokensOf } from '../../test/show-syntax.js';
import { TokenCursor } from './cursor.js';
import { printTokens } from './print.js';

const cursorOn = (text: string) => new TokenCursor(tokensOf(text));

test('a phrase is read whole or not at all, and a quoted name is never a keyword', () => {
  const cursor = cursorOn('IF not `exists`');
  expect(cursor.accept('if not exists')).toBe(false);
  expect(cursor.acceptOneOf('if exists', 'if not')).toBe('if not');
  expect(cursor.name().text).toBe('exists');
});

test.each(['Db.T', '`Db.T`', '`Db`.`T`'])('%s names a database and a table', (text) => {
  expect(cursorOn(text).tableName()).toMatchObject({ database: { text: 'db' }, name: { text: 't', written: 'T' } });
});

test('until looks past brackets and dots, and stops at an outer bracket', () => {
  const cursor = cursorOn('f(a AS b) + t.as AS c) d');
  expect(printTokens(cursor.until('as'))).toBe('f(a AS b) + t.as');
  expect(printTokens(cursor.until('from'))).toBe('AS c');
});

test('an error suggests a keyword that was tried at that place', () => {
  const cursor = cursorOn('LOCATOIN');
  cursor.acceptOneOf('comment', 'location');
  expect(failure(() => cursor.expectEnd())).toBe(
    '«LOCATOIN» Expected the end of the statement, found "LOCATOIN". Did you mean LOCATION?',
  );
});

test('a list that lacks a comma says so', () => {
  const cursor = cursorOn('(1, 2 3)');
  expect(failure(() => cursor.parenthesisedList(() => cursor.integer()))).toBe('«3» Expected "," or ")", found "3".');
});
