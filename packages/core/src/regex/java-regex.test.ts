import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Backtracker } from './backtracker.js';
import { compileJavaRegex } from './java-regex.js';
import { parseRegex } from './parse.js';
import { safetyTest } from './safety.js';

const marked = (pattern, text) => compileJavaRegex(pattern).replaceAll(text, '<$0>');

describe('where Java differs from JavaScript', () => {
  test.each([
    ['a flag holds to the end of its group', '(a(?i)b)c', 'aBc aBC Abc', '<aBc> aBC Abc'],
    ['(?i) knows only ASCII', '(?i)éa', 'éA Éa', '<éA> Éa'],
    ['(?iu) knows every script', '(?iu)[à-é]a', 'ÉA', '<ÉA>'],
    ['(?x) skips white space and comments', '(?x) a [b c] # note', 'ac a b', '<ac> a b'],
    ['\\Q quotes up to \\E', '\\Qa.\\E+', 'a.. ab', '<a..> ab'],
    ['a possessive loop gives nothing back', 'a++a|b', 'aab', 'aa<b>'],
    ['an atomic group keeps its first match', '(?>a|ab)c', 'abc ac', 'abc <ac>'],
    ['POSIX classes are ASCII', '\\p{Alpha}+\\p{Punct}', 'éab!', 'é<ab!>'],
    ['scripts and blocks have names', '\\p{IsHan}\\p{InHiragana}\\pL', 'a蜂はé', 'a<蜂はé>'],
    ['classes intersect', '[a-f&&[^b-e]]', 'abf', '<a>b<f>'],
    ['a bracket in first place is a member', '[]a]+', 'a]b', '<a]>b'],
    ['$ matches before a last line break', 'a$', 'a\na\r\n', 'a\n<a>\r\n'],
    ['\\z matches only at the end', 'a\\z', 'a\n', 'a\n'],
    ['(?m)^ does not match at the end', '(?m)^', 'a\r\nb\n', '<>a\r\n<>b\n'],
    ['a dot stops at U+0085', '.+', 'a\x85b', '<a>\x85<b>'],
    ['\\s is ASCII, and \\h is not', '\\s|x\\h', '\u3000 x\u3000', '\u3000< ><x\u3000>'],
    ['\\b knows the letters of every script', '\\bbee\\b', '蜂bee bee', '蜂bee <bee>'],
    ['\\R takes CRLF whole', '\\R', 'a\r\nb', 'a<\r\n>b'],
    ['any sign may be escaped', '\\-\\_\\蜂}]', '-_蜂}]', '<-_蜂}]>'],
    ['octal and surrogate escapes are read', '\\0101\\ud83d\\udc1d', 'A🐝', '<A🐝>'],
    ['a reference to an unset group fails', '(a)?b\\1', 'b aba', 'b <aba>'],
    ['a reference can ignore case', '(?i)(?<x>a)\\k<x>', 'aA', '<aA>'],
    ['\\G is where the last match ended', '\\Ga', 'aaba', '<a><a>ba'],
  ])('%s', (_title, pattern, text, expected) => {
    expect(marked(pattern, text)).toBe(expected);
  });

  test('a group keeps what an earlier round gave it', () => {
    expect([...compileJavaRegex('(?:(a)|b)+').exec('ab')]).toEqual(['ab', 'a']);
  });

  test('an optional group may match nothing', () => {
    expect([...compileJavaRegex('(a*)?b').exec('b')]).toEqual(['b', '']);
  });
});

test('an empty match never splits a surrogate pair', () => {
  expect(marked('', 'a🐝')).toBe('<>a<>🐝<>');
  expect(marked('(?<!^)(?!$)', '🐝🐝')).toBe('🐝<>🐝');
  expect(compileJavaRegex('(?>)').split('🐝🐝')).toEqual(['🐝', '🐝']);
});

test('matchWhole backtracks until it spans the text', () => {
  expect([...compileJavaRegex('(a|ab)(x)?').matchWhole('ab')]).toEqual(['ab', 'ab', undefined]);
  expect(compileJavaRegex('a').matchWhole('a\n')).toBeNull();
});

test('the options set flags', () => {
  expect(compileJavaRegex('a.b', { caseInsensitive: true, dotAll: true }).find('A\nB')).toBe(true);
  expect(compileJavaRegex('a.b').find('a\nb')).toBe(false);
});

test("a replacement follows Java's rules", () => {
  expect(compileJavaRegex('(?<x>a)(b)?').replaceAll('a', '$11${x}[$2]\\$&\\n')).toBe('a1a[]$&n');
  expect(compileJavaRegex('a').replaceAll('b', '$')).toBe('b');
  expect(() => compileJavaRegex('a').replaceAll('a', '$1')).toThrow(
    'The regular expression "a" cannot be replaced by "$1": it has no group 1.',
  );
});

test.each([',', '[,;]'])("split at %s follows Java's limits", (pattern) => {
  const regex = compileJavaRegex(pattern);
  expect(regex.split(',a,,')).toEqual(['', 'a']);
  expect(regex.split(',a,,', -1)).toEqual(['', 'a', '', '']);
  expect(regex.split(',a,,', 2)).toEqual(['', 'a,,']);
  expect(regex.split('')).toEqual(['']);
});

test.each([
  ['(a', 'has an unclosed (. Write \\( for the character'],
  ['*a', 'has nothing to repeat before *. Write \\* for the character'],
  ['{"a"', 'has a { that starts no count. Write \\{ for the character'],
  ['[b-a]', 'has a bad range in [...]. Write \\- for a dash'],
  ['\\y', 'cannot use \\y there'],
  ['\\X', 'uses \\X, which is not supported'],
  ['\\p{toString}', 'names the unknown class "toString". Try a script such as \\p{IsHan}, or a range of characters'],
])('%s is refused', (pattern, problem) => {
  expect(() => compileJavaRegex(pattern)).toThrow(`The regular expression "${pattern}" ${problem}.`);
});

describe('catastrophic backtracking', () => {
  test.each([
    ['^(a+)+$', `${'a'.repeat(5000)}!`],
    ['^(\\w+\\s?)*$', `${'bee '.repeat(2000)}!`],
    ['(a|aa)*b', 'a'.repeat(5000)],
    ['.*a.*a.*a.*a.*b', 'a'.repeat(20_000)],
    [`${'a?'.repeat(60)}${'a'.repeat(60)}b`, 'a'.repeat(60)],
    ['\\s+$', `${' '.repeat(500_000)}x`],
  ])('%s gets its answer', (pattern, text) => {
    expect(compileJavaRegex(pattern).find(text)).toBe(false);
  });

  test('is an error where remembering failures cannot help', () => {
    expect(() => compileJavaRegex('(a|aa)+\\1$').find(`${'a'.repeat(100)}!`)).toThrow(
      'backtracks too much on a text of 101 characters',
    );
  });

  test('is judged by the text as well as by the pattern', () => {
    const isSafe = safetyTest(parseRegex('^(.*) (.*) (.*) (.*) (.*)!', '').pattern);
    expect(isSafe(`${'a'.repeat(100)} `.repeat(20))).toBe(true);
    expect(isSafe('a '.repeat(1000))).toBe(false);
  });

  test('counts the work of a lookahead after a loop', () => {
    expect(safetyTest(parseRegex('a*(?=a*x)', '').pattern)('a'.repeat(20_000))).toBe(false);
  });
});

test("the backtracker and JavaScript's engine agree", () => {
  const atom = fc.constantFrom('a', 'b', '.', '[^a]', '(a|ab)', '(b+a)', '(?:🐝|b)');
  const repeated = fc.tuple(atom, fc.constantFrom('', '*', '+?', '?', '{1,2}')).map((parts) => parts.join(''));
  const part = fc.oneof(repeated, repeated, fc.constantFrom('^', '$', '\\b', '(?=b)', '(?<!a|🐝)'));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '🐝') });
  fc.assert(
    fc.property(fc.array(part, { maxLength: 4 }), text, (parts, text) => {
      const pattern = parts.join('');
      const [expected, actual] = [
        compileJavaRegex(pattern).exec(text),
        new Backtracker(parseRegex(pattern, '')).exec(text, 0, 0),
      ];
      expect(actual && [actual.index, ...actual]).toEqual(expected && [expected.index, ...expected]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
