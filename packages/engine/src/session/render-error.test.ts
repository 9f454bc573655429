import { expect, it } from 'vitest';
import { SkepError } from '../errors.js';
import { renderError } from './render-error.js';

function render(text: string) {
  const start = text.indexOf('bad');
  return renderError(new SkepError('Wrong.', { source: { name: 'job.hql', text }, start, end: start + 3 })).split('\n');
}

it('puts the caret under the fault, past tabs and wide characters', () => {
  expect(render("x;\r\n\t'城市😀' bad\r\ny")).toEqual([
    'job.hql:2:8: error: Wrong.',
    "  2 |     '城市😀' bad",
    '    |              ^^^',
  ]);
});

it('clips a long line around the fault', () => {
  const [heading, line, carets] = render(`${'a'.repeat(5000)}bad${'z'.repeat(5000)}`);
  expect(heading).toBe('job.hql:1:5001: error: Wrong.');
  expect(line).toBe(`  1 | ...${'a'.repeat(60)}bad${'z'.repeat(57)}...`);
  expect(carets.indexOf('^')).toBe(line.indexOf('bad'));
});

it('lets no control character reach the terminal', () => {
  expect(render('\x1b bad').slice(1)).toEqual(['  1 | \\u001b bad', '    |        ^^^']);
  expect(renderError(new SkepError('\x1b[2J'))).toBe('error: \\u001b[2J');
});
