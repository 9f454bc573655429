import { createContext, definitionOf, STRING } from '@skep/core';
import { expect, test } from 'vitest';
import { titleCounts, titleStatistics } from './index.js';

const steps = definitionOf(titleStatistics)
  .bind({ types: [STRING, STRING, STRING], constants: [], context: createContext() })
  .instantiate();

function partialOf(...rows) {
  return steps.terminatePartial(
    rows.reduce((state, [title, url]) => steps.iterate(state, title, 'desk', url, ['desk']), steps.init()),
  );
}

test('rows with a NULL, a blank title or an untrusted author are skipped', () => {
  const rows = [
    [null, '时光网', 'u'],
    ['a', null, 'u'],
    ['a', '时光网', null],
    [' \t', '时光网', 'u'],
    ['a', '时光', 'u'],
  ];
  expect([titleStatistics(rows), titleStatistics([]), titleCounts(rows)]).toEqual(['', '', []]);
});

test('trimming is as in Java, and only two entities are decoded', () => {
  expect(titleCounts([['\u0001\u3000a&middot;b&middot;&amp; ', 'x', ' u\n', [null, 'x']]])).toEqual([
    { title: '\u3000a·b·&amp;', count: 1n, url: 'u' },
  ]);
});

test('merging adds the counts, and keeps the first URL and the order of first sight', () => {
  const partials = [partialOf(['2', 'first'], ['2', 'second']), partialOf(['1', 'third'], ['2', 'fourth'])];
  expect(steps.terminate(partials.reduce(steps.merge, steps.init()))).toBe(
    '2#@#@3#@#@yes#@#@first\n1#@#@1#@#@yes#@#@third\n',
  );
});

test('merge neither keeps nor changes a partial, so reusing one does no harm', () => {
  const partial = partialOf(['a', 'u']);
  const state = steps.merge(steps.merge(steps.init(), partial), partial);
  expect(partial).toEqual(partialOf(['a', 'u']));
  Object.assign(partial[0], { title: 'b', count: 9, url: 'v' });
  expect(steps.terminate(steps.merge(state, partial))).toBe('a#@#@2#@#@yes#@#@u\nb#@#@9#@#@yes#@#@v\n');
});

test('every group starts from init, so none sees the titles of another', () => {
  expect(['a', 'b'].map((title) => titleStatistics([[title, '时光网', 'u']]))).toEqual([
    'a#@#@1#@#@yes#@#@u\n',
    'b#@#@1#@#@yes#@#@u\n',
  ]);
});
