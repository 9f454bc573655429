import { formatter, isNumericType } from '@skep/core';
import { displayWidth, escapeControls } from '@skep/engine';
import type { Heading, Renderer } from './format.js';

/** Columns are as wide as their widest cell, so a long result is drawn a page at a time. */
const PAGE_ROWS = 1000;

/** A longer cell sticks out, rather than have every other row padded to match. */
const WIDEST_COLUMN = 120;

export function table({ columns }: Heading): Renderer {
  const names = columns.map(({ name }) => escapeControls(name));
  const formatters = columns.map(({ type }) => formatter(type));
  const waiting: string[][] = [];
  let pages = 0;

  function drawPage(): string {
    const rows = waiting.splice(0, PAGE_ROWS);
    const widths = names.map((name, i) =>
      Math.min(WIDEST_COLUMN, Math.max(displayWidth(name), ...rows.map((row) => displayWidth(row[i])))),
    );
    const pad = (cell: string, i: number): string => {
      const space = ' '.repeat(Math.max(0, widths[i] - displayWidth(cell)));
      return isNumericType(columns[i].type) ? space + cell : cell + space;
    };
    const line = (cells: readonly string[]): string => `| ${cells.map(pad).join(' | ')} |\n`;
    // Box-drawing characters are twice as wide in many Chinese terminals.
    const rule = `+${widths.map((width) => '-'.repeat(width + 2)).join('+')}+\n`;
    pages++;
    return rule + line(names) + rule + rows.map(line).join('') + (rows.length > 0 ? rule : '');
  }

  return {
    head: '',
    rows(batch) {
      for (const row of batch) waiting.push(formatters.map((format, i) => escapeControls(format(row[i]))));
      let text = '';
      while (waiting.length >= PAGE_ROWS) text += drawPage();
      return text;
    },
    tail: () => (waiting.length > 0 || pages === 0 ? drawPage() : ''),
  };
}
