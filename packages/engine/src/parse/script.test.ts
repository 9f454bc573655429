import { describe, expect, test } from 'vitest';
import { failure } from '../../test/show-syntax.js';
import { MAX_SCRIPT_LENGTH } from './limits.js';
import { isComplete, readStatement, splitScript } from './script.js';

const split = (text: string) => splitScript({ name: 'test', text }).map(({ start, end }) => text.slice(start, end));

function read(text: string, variables: Record<string, string> = {}) {
  return readStatement(splitScript({ name: 'test', text })[0], { variable: (name) => variables[name] });
}

describe('splitScript', () => {
  test.each([
    ['semicolons in strings and names', "select \"a;b\", 'c\\';', `d;`; x", ["select \"a;b\", 'c\\';', `d;`", 'x']],
    ['semicolons and quotes in comments', "-- it's; one\na /* b's; */ c; -- d", ["a /* b's; */ c"]],
    ['comment marks in strings', "a '--'; b '/*'; c", ["a '--'", "b '/*'", 'c']],
    ['a BOM, CRLF and empty statements', '\ufeffa;\r\n;;\r\nb -- x\r\n;', ['a', 'b']],
    ['an apostrophe in a SET value', "SET n=it's; SELECT 'a'", ["SET n=it's", "SELECT 'a'"]],
    ['a lone quote in a SET value', "SET q=';\nSELECT 'a'", ["SET q='", "SELECT 'a'"]],
    ['a quoted semicolon in a SET value', "SET s=';'; b", ["SET s=';'", 'b']],
    ['comment marks in a path', 'ADD JAR /a/*.jar; SET o=a--b; c', ['ADD JAR /a/*.jar', 'SET o=a--b', 'c']],
    ['a string that never closes', "a 'b;\nc;", ["a 'b", 'c']],
  ])('copes with %s', (_, text, statements) => expect(split(text)).toEqual(statements));

  test('refuses a script past the size limit', () => {
    expect(() => split(' '.repeat(MAX_SCRIPT_LENGTH + 1))).toThrow('longer than the limit of 16777216 characters');
  });
});

describe('readStatement', () => {
  test('substitutes in strings, but not in comments', () => {
    const statement = read("SeLeCt /*${no}*/ '${hivevar:a}'", { 'hivevar:a': '$& 1' });
    expect(statement).toMatchObject({ keyword: 'select', text: "SeLeCt           '$& 1'" });
  });

  test('resolves variables in names and in values', () => {
    expect(read('${a${b}}', { b: '1', a1: '${c} 2', c: 'select' }).text).toBe('select 2');
  });

  test('points tokens at the text as written', () => {
    const text = '  x ${a} y_${b} z';
    const tokens = read(text, { a: 'long + ${b}', b: '7' }).tokens();
    expect(tokens.map((token) => `${token.text}@${text.slice(token.at.start, token.at.end)}`)).toEqual([
      'x@x',
      'long@${a}',
      '+@${a}',
      '7@${a}',
      'y_7@y_${b}',
      'z@z',
    ]);
  });

  test('names a variable that is not set', () => {
    expect(failure(() => read("select '${hiveconf:dt}'"))).toBe(
      '«${hiveconf:dt}» Variable "hiveconf:dt" is not set. Pass --hiveconf dt=value, or set it with SET hiveconf:dt=value.',
    );
  });

  test('stops a variable that refers to itself, however fast it grows', () => {
    expect(() => read('${a}', { a: 'x${a}' })).toThrow('after 40 substitutions');
    expect(() => read('${a}', { a: `${'x'.repeat(100_000)}\${a}\${a}` })).toThrow('longer than the limit');
  });

  test('reads double quotes as a name only under the standard setting', () => {
    const [span] = splitScript({ name: 'test', text: '"a""b"' });
    const tokens = readStatement(span, { variable: () => undefined, quotedIdentifiers: 'standard' }).tokens();
    expect(tokens).toMatchObject([{ kind: 'quoted', text: 'a"b' }]);
    expect(read('"a""b"').tokens()).toMatchObject([{ kind: 'string', text: 'ab' }]);
  });

  test('unescapes a semicolon in free text', () => expect(read('SET s=a\\;b;').text).toBe('SET s=a;b'));

  test('lets no statement vanish into a comment or a SET value', () => {
    expect(failure(() => read('a /* b; c;'))).toBe('«/*» This comment is never closed. End it with */.');
    expect(failure(() => read('SET a=1；\nSELECT 1;'))).toContain('«；» Found the full-width character');
  });
});

test.each([
  ['a;', true],
  ['a; -- done\n', true],
  ['a', false],
  ['a; b', false],
  ["a ';", false],
  ['a -- ;', false],
  ['a /* ;', false],
  ["SET a=it's;", true],
])('isComplete(%j) is %s', (text, complete) => expect(isComplete(text)).toBe(complete));
