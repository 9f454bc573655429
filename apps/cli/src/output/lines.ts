import type { Formatter } from '@skep/core';
import type { Renderer } from './format.js';

interface Punctuation {
  readonly open?: string;
  readonly between: string;
  readonly close: string;
}

/** Prints each row as one line of cells. */
export function lines(cells: readonly Formatter[], { open = '', between, close }: Punctuation): Renderer['rows'] {
  return (batch) => {
    let text = '';
    for (const row of batch) {
      text += open + cells[0](row[0]);
      for (let i = 1; i < cells.length; i++) text += between + cells[i](row[i]);
      text += close;
    }
    return text;
  };
}
