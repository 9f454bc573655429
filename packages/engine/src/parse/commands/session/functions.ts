import type { Field } from '@skep/core';
import { SkepError, type Span } from '../../../errors.js';
import type { TokenCursor } from '../../cursor.js';
import type { Expression, Name } from '../../expression-syntax.js';
import { parseExpression } from '../../parse-query.js';
import type { TableName } from '../../query-syntax.js';
import { readType } from '../../type.js';
import type { ResourceSyntax } from './free-text.js';

export interface CreateFunction {
  readonly name: TableName;
  readonly exportName: string;
  readonly exportAt: Span;
  readonly resources: readonly ResourceSyntax[];
}

export interface DropFunction {
  readonly name: TableName;
  readonly ifExists: boolean;
}

export interface CreateMacro {
  readonly name: Name;
  readonly parameters: readonly Field[];
  readonly body: Expression;
}

export interface DescribeFunction {
  readonly name: string;
  readonly extended: boolean;
}

export function readCreateFunction(cursor: TokenCursor): CreateFunction {
  const name = cursor.tableName('a function name');
  cursor.expect('as');
  const exportAt = cursor.at;
  const exportName = cursor.string('the name of a class or an export, in quotes');
  const readResource = (): ResourceSyntax => ({ kind: cursor.expectOneOf('jar', 'file'), paths: [cursor.string()] });
  return { name, exportName, exportAt, resources: cursor.accept('using') ? cursor.commaList(readResource) : [] };
}

export function readDropFunction(cursor: TokenCursor): DropFunction {
  const ifExists = cursor.accept('if exists');
  return { name: cursor.tableName(), ifExists };
}

export function readCreateMacro(cursor: TokenCursor): CreateMacro {
  const name = cursor.name('a macro name');
  const seen = new Set<string>();
  const readParameter = (): Field => {
    const { text, written, at } = cursor.name('a parameter name');
    if (seen.has(text)) throw new SkepError(`This macro has two parameters named "${written}".`, at);
    seen.add(text);
    return { name: text, type: readType(cursor) };
  };
  const parameters = cursor.accept('( )') ? [] : cursor.parenthesisedList(readParameter);
  if (cursor.atEnd) throw cursor.expected('an expression');
  return { name, parameters, body: parseExpression(cursor.rest()) };
}

/** The pattern of SHOW FUNCTIONS, if there is one. */
export function readShowFunctions(cursor: TokenCursor): string | undefined {
  if (!cursor.accept('like') && cursor.atEnd) return undefined;
  return cursor.next().text;
}

/** The name may be an operator, a keyword, or in any kind of quotes. */
export function readDescribeFunction(cursor: TokenCursor): DescribeFunction {
  const extended = cursor.accept('extended');
  if (cursor.atEnd) throw cursor.expected('a function name');
  const first = cursor.next().text;
  const name = cursor.accept('.') ? `${first}.${cursor.next().text}` : first;
  return { name: name.toLowerCase(), extended };
}
