import { expect, test } from 'vitest';
import { tokensOf } from '../../../test/show-syntax.js';
import { placeholder, syntax } from '../fragment.js';
import { parseExpression } from '../parse-query.js';
import { readExpression } from './expression.js';
import { readSelect } from './select.js';

const [token] = tokensOf('a');
const value = placeholder('value', parseExpression([token]), token);

test('a property of the AST that no reader knows is an error', () => {
  expect(() => readSelect([value, syntax('LIMIT 1', token)])).toThrow('Expected no "limit" from node-sql-parser');
});

test('a node of the AST that no reader knows is an error', () => {
  expect(() => readExpression([syntax('1', token)])).toThrow('Expected an expression from node-sql-parser');
});
