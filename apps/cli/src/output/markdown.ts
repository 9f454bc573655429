import { type Formatter, formatter, isNumericType } from '@skep/core';
import { escapeControls } from '@skep/engine';
import type { Heading, Renderer } from './format.js';
import { lines } from './lines.js';

/** An underscore inside a word is no markup, and column names are full of them. */
const MARKUP = /[\\|`*~<[&]|(?<![a-z\d])_|_(?![a-z\d])/gi;

function escapeMarkup(text: string): string {
  return escapeControls(text.replace(MARKUP, '\\$&').replace(/\r?\n/g, '<br>'));
}

export function markdown({ columns, isFirst }: Heading): Renderer {
  const names = columns.map(({ name }) => escapeMarkup(name));
  const rules = columns.map(({ type }) => (isNumericType(type) ? '---:' : '---'));
  const cells = columns.map(({ type }): Formatter => {
    const format = formatter(type);
    return (value) => escapeMarkup(format(value));
  });
  return {
    head: `${isFirst ? '' : '\n'}| ${names.join(' | ')} |\n| ${rules.join(' | ')} |\n`,
    rows: lines(cells, { open: '| ', between: ' | ', close: ' |\n' }),
  };
}
